<!-- @component The reply that waits in an envelope. -->
<script module lang="ts">
  import Mail from 'lucide-static/icons/mail.svg'
  import MailOpen from 'lucide-static/icons/mail-open.svg'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { Clue, PuzzleTurn } from '../../../shared/puzzles'
  import type { PuzzleView } from '../../../shared/views/puzzles'
  import { MOST_CAPTIONED, type StageState } from './twist'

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
    <p class="inline">
      {#key view.steps.length}
        <span class={['envelope', { sealed: waiting }]} aria-hidden="true">
          {#if waiting}<b>{formatNumber(waiting)}</b>{/if}
        </span>
      {/key}
      <span class="note">
        {waiting ? t('puzzles.late.waiting', { guess: waiting }) : t('puzzles.late.empty')}
      </span>
    </p>
  {/if}
{/snippet}

{#snippet mark({ view: { puzzle, steps, ending } }: StageState, number: number)}
  {#if !ending && number === steps.at(-1)?.guess}
    <span class="letter"><Mail /></span>
  {:else if !ending && number === steps.at(-2)?.guess && puzzle.bound <= MOST_CAPTIONED}
    <span class="letter open"><MailOpen /></span>
  {/if}
{/snippet}

<style>
  p {
    width: min(100%, 16.5rem);
  }
  .note {
    min-width: 0;
    font-weight: 700;
  }
  .envelope {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 5rem;
    height: 3.3rem;
    border: 0.12rem dashed var(--edge);
    border-radius: 0.4rem;
  }
  .envelope::before {
    position: absolute;
    inset: 0 0 30%;
    background: var(--sunken);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    transform-origin: top;
    content: '';
  }
  .sealed {
    border: 0.12rem solid var(--gold-ink);
    background: var(--gold-tint);
    animation: post 300ms ease-out;
  }
  .sealed::before {
    background: var(--gold);
    animation: seal 300ms 200ms backwards;
  }
  b {
    position: relative;
    display: grid;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    margin-top: var(--space-3);
    border-radius: 50%;
    background: var(--violet);
    color: var(--card);
  }
  .letter {
    display: flex;
    animation: post 300ms ease-out;
  }
  .open {
    animation: seal 300ms ease-out;
  }
  @keyframes post {
    from {
      opacity: 0;
      translate: 0 -1rem;
      rotate: -12deg;
    }
  }
  @keyframes seal {
    from {
      scale: 1 -1;
    }
  }
</style>
