<!-- @component Names those who have no work in a set, and lets the teacher excuse them. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import type { Absence, PupilView, SetResults } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import Checkbox from '../../controls/Checkbox.svelte'
  import CopyButton from '../../controls/CopyButton.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import { someOf } from '../words'
  import { inListOrder, labelOf } from './looks'

  const { results }: { results: SetResults } = $props()
  const { set, hidesNames, isKept } = $derived(results)

  /** More would push the table off the screen. Copy has them all. */
  const MOST_NAMED = 40
  const absent = $derived(inListOrder(results.absent, ({ pupil }) => pupil, hidesNames))
  const those = (why: Absence): PupilView[] =>
    absent.filter(({ absence }) => absence === why).map(({ pupil }) => pupil)
  let isExcusing = $state(false)

  function excuse({ id }: PupilView, isExcused: boolean): void {
    void call('excusePupil', { class: results.class.id, pupil: id, code: set.code, isExcused })
  }
</script>

{#if absent.length > 0}
  <div class="row stretch-first">
    <p class="row">
      {#each ['missing', 'waiting', 'excused', 'joined-later'] as const as why (why)}
        {const labels = $derived(those(why).map((pupil) => labelOf(pupil, hidesNames)))}
        {#if labels.length > 0}
          <span class={{ note: why !== 'missing' }}>
            {t(`class.absent.${why}`, { names: someOf(labels, MOST_NAMED) })}
          </span>
        {/if}
      {/each}
    </p>
    <div class="row tight">
      {#if isKept}<button class="quiet" onclick={() => (isExcusing = true)}>{t('class.excuse')}</button>{/if}
      {#if those('missing').length > 0}
        <CopyButton
          label={t('class.code.copy')}
          text={formatSeries(those('missing').map(({ name }) => name))}
          look="quiet"
        />
      {/if}
    </div>
  </div>
{/if}

{#if isExcusing}
  <Dialog title={t('class.excuse.title')} onclose={() => (isExcusing = false)}>
    <p class="note">{t('class.excuse.text')}</p>
    <div>
      {#each absent as { pupil, absence } (pupil.id)}
        <Checkbox
          label={labelOf(pupil, hidesNames)}
          checked={absence !== 'missing' && absence !== 'waiting'}
          onchoose={(isExcused) => excuse(pupil, isExcused)}
        />
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  p.row {
    gap: 0 var(--space-4);
    font-size: var(--font-small);
    font-weight: 700;
  }
  .stretch-first {
    margin-bottom: -0.3rem;
  }
</style>
