<!-- @component Names those who have no work in a set, and lets the teacher excuse them. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import type { Absence, PupilView, SetResults } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import CopyButton from '../../controls/CopyButton.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import { fullLabelOf, inListOrder, labelOf, someOf } from './looks'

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
  <div class="row">
    <p>
      {#each ['missing', 'waiting', 'excused', 'joined-later'] as const as why (why)}
        {const labels = $derived(those(why).map((pupil) => labelOf(pupil, hidesNames)))}
        {#if labels.length > 0}
          <span class={{ note: why !== 'missing' }}>
            {t(`class.absent.${why}`, { names: someOf(labels, MOST_NAMED) })}
          </span>
        {/if}
      {/each}
    </p>
    {#if isKept}<button class="quiet" onclick={() => (isExcusing = true)}>{t('class.excuse')}</button>{/if}
    {#if those('missing').length > 0}
      <CopyButton
        label={t('class.code.copy')}
        text={formatSeries(those('missing').map(({ name }) => name))}
      />
    {/if}
  </div>
{/if}

{#if isExcusing}
  <Dialog title={t('class.excuse.title')} onclose={() => (isExcusing = false)}>
    <p class="note">{t('class.excuse.text')}</p>
    <div>
      {#each absent as { pupil, absence } (pupil.id)}
        <label class="checkbox">
          <input
            type="checkbox"
            checked={absence !== 'missing' && absence !== 'waiting'}
            onchange={({ currentTarget }) => excuse(pupil, currentTarget.checked)}
          />
          <bdi>{fullLabelOf(pupil, hidesNames)}</bdi>
        </label>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .row {
    margin-bottom: -0.3rem;
  }
  .row p {
    display: flex;
    flex: 1 1 16rem;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    font-size: var(--font-small);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
