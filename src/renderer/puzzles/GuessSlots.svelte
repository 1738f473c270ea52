<!-- @component The guesses so far, with an empty slot for each that par has left. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { isPaidInCoins } from '../../shared/puzzles'
  import type { PuzzleView } from '../../shared/views/puzzles'
  import { replySentence } from './words'

  const { view }: { view: PuzzleView } = $props()
  const { puzzle, par, steps } = $derived(view)
  // Where coins are the score, the number of guesses is free.
  const slots = $derived(isPaidInCoins(puzzle) ? 0 : par)
</script>

<div class={['row centred', { many: Math.max(steps.length, slots) > 7 }]}>
  <!-- Beside price tags, more numbers would only crowd the board. -->
  <ol
    class={puzzle.priceTags ? 'visually-hidden' : 'row snug centred plain-list'}
    aria-label={t('picture.guesses')}
  >
    {#each steps as step, index (index)}
      <li class={['pop', { over: slots > 0 && index >= slots, found: step.reply === 'correct' }]}>
        <span aria-hidden="true">{formatNumber(step.guess)}</span>
        <span class="visually-hidden">{replySentence(step, steps[index - 1]?.guess)}</span>
      </li>
    {/each}
    {#each { length: slots - steps.length }, index (index)}
      <li class="empty" aria-hidden="true"></li>
    {/each}
  </ol>
  <b id="par" class="note">{t('puzzles.par', { par })}</b>
</div>

<style>
  div {
    --size: 2.9rem;
    min-height: 2.9rem;
  }
  .many {
    --size: 2.3rem;
  }
  li {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 0.14rem solid transparent;
    border-radius: 50%;
    background: var(--text);
    color: var(--card);
    font-size: calc(var(--size) * 0.4);
    font-weight: 800;
  }
  .empty {
    border: 0.14rem dashed var(--edge);
    background: none;
  }
  .over {
    border-color: var(--flame);
    border-radius: 30%;
    background: none;
    color: var(--text);
  }
  .found {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
