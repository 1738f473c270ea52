<!-- @component Says what came of the last thing that the teacher did, and what is wrong in her watched folder. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { WatchView } from '../../../shared/views/collecting'
  import { call } from '../../client.svelte'
  import UndoButton from '../../controls/UndoButton.svelte'
  import { takeFocus } from '../../focus'
  import type { Collector } from './collector.svelte'
  import CollectReport from './CollectReport.svelte'
  import Strip from './Strip.svelte'

  interface Props {
    collector: Collector
    watch: WatchView | null
    hidesNames: boolean
  }
  const { collector, watch, hidesNames }: Props = $props()
  const { notice, isReading, takeIntoOwnSets, dismiss } = $derived(collector)
  const isEmpty = $derived(!notice && !isReading && (!watch || (watch.isReachable && !watch.troubles)))

  function undo(action: string): void {
    dismiss()
    void call('undoInClass', action)
  }
</script>

<div id="class-report" role="status" class={['stack snug', { 'visually-hidden': isEmpty }]}>
  {#if isReading}
    <Strip><p>{t('class.collect.reading')}</p></Strip>
  {:else if notice && 'collected' in notice}
    <CollectReport result={notice.collected} {hidesNames} oncollect={takeIntoOwnSets} ondismiss={dismiss} />
  {:else if notice}
    {const { text, undo: action } = $derived(notice)}
    <Strip>
      <p>{text(hidesNames)}</p>
      {#if action}<UndoButton onclick={() => undo(action)} {@attach takeFocus(action)} />{/if}
    </Strip>
  {/if}
  {#if watch?.isReachable === false}
    <Strip tone="flame"><p>{t('class.watch.away')} <bdi>{watch.folder}</bdi></p></Strip>
  {/if}
  {#if watch?.troubles}
    <CollectReport
      result={watch.troubles}
      {hidesNames}
      oncollect={takeIntoOwnSets}
      ondismiss={() => call('dismissWatchTroubles')}
    />
  {/if}
</div>

<style>
  .stack {
    margin-block: -0.25rem;
  }
</style>
