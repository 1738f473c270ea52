<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import X from 'lucide-static/icons/x.svg'
  import { t } from '../../shared/messages'
  import type { Removal } from '../../shared/views/class'
  import { call } from '../client.svelte'
  import { takeFocus } from '../focus'
  import type { Collector } from './collector.svelte'
  import { reportOf } from './report-lines'
  import { isolated, titleOf } from './words'

  interface Props {
    collector: Collector
    removal: Removal | null
    hidesNames: boolean
  }
  const { collector, removal, hidesNames }: Props = $props()
  const { result, isReading } = $derived(collector)
  const removedName = $derived(removal && (removal.kind === 'set' ? titleOf(removal.set) : removal.name))
</script>

<div
  id="class-report"
  role="status"
  class={['stack', { 'visually-hidden': !result && !isReading && !removal }]}
>
  {#if isReading}
    <p class="strip">{t('class.collect.reading')}</p>
  {:else if result}
    <div class="strip">
      <ul class="plain-list">
        {#each reportOf(result, hidesNames) as { text, isProblem } (text)}
          <li data-tone={isProblem ? 'flame' : 'accent'}>
            {#if isProblem}<TriangleAlert />{:else}<Check />{/if}
            {text}
          </li>
        {/each}
      </ul>
      {#if 'otherSet' in result && result.otherSet.count > 0}
        <button class="small" onclick={collector.collectOthers}>{t('class.collect.others')}</button>
      {/if}
      <button class="quiet" aria-label={t('class.report.dismiss')} onclick={collector.dismiss}><X /></button>
    </div>
  {/if}
  {#if removedName !== null}
    <div class="strip">
      <p>{hidesNames ? t('class.removed.hidden') : t('class.removed', { name: isolated(removedName) })}</p>
      <button class="small" onclick={() => call('undoRemoval')} {@attach takeFocus(removedName)}>
        {t('app.undo')}
      </button>
    </div>
  {/if}
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.6rem;
    align-items: center;
    min-height: 2.7rem;
    padding: 0.35rem min(1.2rem, 4vw);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--small);
    font-weight: 700;
  }
  .strip > :first-child {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
  li {
    display: flex;
    gap: 0.4rem;
    padding-block: 0.1rem;
  }
  li :global(.lucide) {
    color: var(--ink);
  }
</style>
