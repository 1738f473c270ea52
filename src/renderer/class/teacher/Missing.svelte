<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import type { PupilView } from '../../../shared/views/class-results'
  import CopyButton from '../../controls/CopyButton.svelte'
  import { isolated } from '../words'
  import { inListOrder, labelOf } from './looks'

  interface Props {
    missing: PupilView[]
    hidesNames: boolean
  }
  const { missing, hidesNames }: Props = $props()

  /** More would push the table off the screen. Copy has them all. */
  const MOST_NAMED = 40
  const labels = $derived(
    inListOrder(missing, (pupil) => pupil, hidesNames).map((pupil) => isolated(labelOf(pupil, hidesNames))),
  )
  const list = $derived(formatSeries(labels.slice(0, MOST_NAMED)))
  const names = $derived(
    labels.length > MOST_NAMED ? t('app.andMore', { list, count: labels.length - MOST_NAMED }) : list,
  )
</script>

<div class="row">
  <p>{t('class.missing', { names })}</p>
  <CopyButton label={t('class.code.copy')} text={formatSeries(missing.map(({ name }) => name))} />
</div>

<style>
  .row {
    margin-bottom: -0.3rem;
  }
  p {
    flex: 1 1 16rem;
    font-size: var(--font-small);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
