<!-- @component Says what came of the last thing that the teacher did, and what is wrong in her watched folder. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import X from 'lucide-static/icons/x.svg'
  import { t } from '../../../shared/messages'
  import type { CollectResult } from '../../../shared/views/collecting'
  import { call } from '../../client.svelte'
  import IconButton from '../../controls/IconButton.svelte'
  import UndoButton from '../../controls/UndoButton.svelte'
  import { takeFocus } from '../../focus'
  import { getCollector } from './collector.svelte'
  import { reportOf } from './report-lines'
  import Strip from './Strip.svelte'

  const { hidesNames }: { hidesNames: boolean } = $props()
  const collector = getCollector()
  const { notice, watch, isReading, takeIntoOwnSets, dismiss } = $derived(collector)
  const isEmpty = $derived(!notice && !isReading && (!watch || (watch.isReachable && !watch.troubles)))

  function undo(action: string): void {
    dismiss()
    void call('undoInClass', action)
  }
</script>

{#snippet collected(result: CollectResult, ondismiss: () => void)}
  <Strip>
    <ul class="plain-list stack snug">
      {#each reportOf(result, hidesNames) as { text, isProblem } (text)}
        <li class="inline" data-tone={isProblem ? 'flame' : 'accent'} style:--icon-color="var(--ink)">
          {#if isProblem}<TriangleAlert />{:else}<Check />{/if}
          {text}
        </li>
      {/each}
    </ul>
    {#if 'otherText' in result && result.otherText}
      <button class="small" onclick={() => takeIntoOwnSets(result.otherText)}>
        {t('class.collect.others')}
      </button>
    {/if}
    <IconButton label={t('class.report.dismiss')} icon={X} onclick={ondismiss} />
  </Strip>
{/snippet}

<div id="class-report" role="status" class={['stack snug', { 'visually-hidden': isEmpty }]}>
  {#if isReading}
    <Strip><p>{t('class.collect.reading')}</p></Strip>
  {:else if notice && 'collected' in notice}
    {@render collected(notice.collected, dismiss)}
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
  {#if watch?.troubles}{@render collected(watch.troubles, () => call('dismissWatchTroubles'))}{/if}
</div>

<style>
  div {
    margin-block: -0.25rem;
  }
</style>
