<!-- @component The hint, the way back once par is gone, and the way to a chapter that Endless relies on. -->
<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import { t } from '../../shared/messages'
  import type { PuzzleMove } from '../../shared/puzzle-calls'
  import type { PuzzleView } from '../../shared/views/puzzles'
  import { call } from '../client.svelte'
  import { chapterRoute } from './open-puzzle'
  import { hintOf } from './words'

  const { view, onmove }: { view: PuzzleView; onmove: (move: PuzzleMove) => void } = $props()
  const { steps, miss, endless } = $derived(view)
  const hint = $derived(hintOf(view))
  const unmet = $derived(steps.length === 0 && !hint ? (endless?.unmet ?? []) : [])
  const hasNews = $derived(hint || miss !== null)

  function reveal(aside: HTMLElement): void {
    if (hasNews) aside.scrollIntoView({ block: 'nearest' })
  }
</script>

<div class="stack snug centred" aria-live="polite" {@attach reveal}>
  {#if hint}<p class="callout inline" id="hint" data-tone="violet"><Lightbulb /><span>{hint}</span></p>{/if}
  {#if unmet.length > 0}
    <span class="row centred">
      {#each unmet as chapter (chapter)}
        <button class="small" onclick={async () => call('show', { detour: await chapterRoute(chapter) })}>
          {t('puzzles.endless.unmet', { chapter: t(`puzzles.${chapter}.name`) })}
        </button>
      {/each}
    </span>
  {/if}
  {#if miss}
    <p class="callout row centred" data-tone="gold">
      {t('puzzles.miss.goOn')}
      <button class="small" onclick={() => onmove({ kind: 'go-back', to: miss.index })}>
        {t('puzzles.miss.goBack', { place: miss.index + 1 })}
      </button>
    </p>
  {/if}
</div>

<style>
  div {
    scroll-margin-block-end: 4.5rem;
  }
  p {
    --icon-color: var(--ink);
    padding: var(--space-2) var(--space-4);
    font-weight: 700;
  }
</style>
