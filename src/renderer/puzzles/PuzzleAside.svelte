<!-- @component The hint, and the way back once par is gone. -->
<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import { t } from '../../shared/messages'
  import type { PuzzleMove } from '../../shared/puzzle-calls'
  import type { PuzzleView } from '../../shared/views/puzzles'

  interface Props {
    view: PuzzleView
    onmove: (move: PuzzleMove) => void
  }
  const { view, onmove }: Props = $props()
  const { level, hasHint, remark, miss } = $derived(view)
  const hint = $derived(
    remark?.kind === 'hint'
      ? t(remark.keepsPar ? 'puzzles.hint.number' : 'puzzles.hint.tooLate', { guess: remark.guess })
      : hasHint && t(`puzzles.${level.chapter}.hint`),
  )
  const hasNews = $derived(hint || miss !== null)

  function reveal(aside: HTMLElement): void {
    if (hasNews) aside.scrollIntoView({ block: 'nearest' })
  }
</script>

<div aria-live="polite" {@attach reveal}>
  {#if hint}<p id="hint" data-tone="violet"><Lightbulb /><span>{hint}</span></p>{/if}
  {#if miss}
    <p class="row centred" data-tone="gold">
      {t('puzzles.miss.goOn')}
      <button class="small" onclick={() => onmove({ kind: 'go-back', to: miss.index })}>
        {t('puzzles.miss.goBack', { place: miss.index + 1 })}
      </button>
    </p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    scroll-margin-block-end: 4.5rem;
  }
  p {
    --icon-color: var(--ink);
    display: flex;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--tint);
    font-weight: 700;
  }
</style>
