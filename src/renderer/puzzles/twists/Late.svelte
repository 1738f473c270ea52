<!-- @component The reply that waits in an envelope. -->
<script module lang="ts">
  import Mail from 'lucide-static/icons/mail.svg'
  import { t } from '../../../shared/messages'
  import type { Clue, PuzzleTurn } from '../../../shared/puzzles'
  import type { PuzzleView } from '../../../shared/views/puzzles'
  import type { StageState } from './twist'

  export { gauge, mark }

  const OPENED: Partial<Record<Clue, Clue>> = { 'was-low': 'low', 'was-high': 'high' }

  /** Each guess is told of by the reply to the next. Guessing it again does not take that back. */
  export function told({ steps }: PuzzleView): PuzzleTurn[] {
    return steps
      .map(({ guess, reply }, index) => ({
        guess,
        reply: reply === 'correct' ? reply : (OPENED[steps[index + 1]?.reply ?? 'wrong'] ?? 'wrong'),
      }))
      .filter(({ guess }, index) => steps.findIndex((step) => step.guess === guess) === index)
  }
</script>

{#snippet gauge({ view }: StageState)}
  {const waiting = $derived(view.steps.at(-1)?.guess)}
  {#if !view.ending}
    <p class="callout slim inline" data-tone={waiting ? 'gold' : 'plain'}>
      {#key view.steps.length}<span class={['inline', { pop: waiting }]}><Mail /></span>{/key}
      {waiting ? t('puzzles.late.waiting', { guess: waiting }) : t('puzzles.late.empty')}
    </p>
  {/if}
{/snippet}

{#snippet mark({ view: { steps, ending } }: StageState, number: number)}
  {#if !ending && number === steps.at(-1)?.guess}<span class="pop inline"><Mail /></span>{/if}
{/snippet}

<style>
  p {
    --icon-size: 2rem;
    width: min(100%, 16.5rem);
    min-height: calc(2lh + 2 * var(--space-2));
    color: var(--ink);
    font-size: var(--font-small);
  }
</style>
