<!-- @component One seat's turn: who it is, the reply, and the tiles in its colour. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { sizeOf } from '../../shared/spans'
  import type { RefusedNumber } from '../../shared/together-calls'
  import type { MatchView, SeatView } from '../../shared/views/together'
  import Feedback from '../games/Feedback.svelte'
  import Hundreds from '../picture/Hundreds.svelte'
  import { MOST_TILES } from '../picture/scale'
  import Tiles from '../picture/Tiles.svelte'
  import Bomb from './Bomb.svelte'
  import { refusalLines, turnLines } from './lines'
  import SeatBanner from './SeatBanner.svelte'
  import { nameOf, SEAT_TONES } from './seats'

  interface Props {
    match: MatchView
    seat: SeatView
    /** Whether the seat has just guessed, and is not about to. */
    isReplying: boolean
    refused: RefusedNumber | null
    /** Counts them, so that a repeated refusal is spoken again. */
    refusals: number
    onguess: (number: number) => void
  }
  const { match, seat, isReplying, refused, refusals, onguess }: Props = $props()
  const { bound, possible, turns, hasHit } = $derived(seat)

  const TWO_ROWS = 20
  const lines = $derived(refused ? refusalLines(refused, bound) : turnLines(match, seat, isReplying))
  const marked = $derived(refused?.kind === 'ruled-out' ? refused.by.guess : null)
  const isBomb = $derived(match.game === 'bomb')
</script>

<section
  class={['card fill', { blast: isBomb && hasHit, small: bound <= TWO_ROWS }]}
  data-tone={SEAT_TONES[seat.index]}
>
  <div class="top inline centred loose">
    {#if isBomb}
      <div class="bomb">
        <Bomb tension={1 - Math.log(sizeOf(possible)) / Math.log(bound)} hasBurst={hasHit} />
      </div>
    {/if}
    <div class={['words stack centred tight', { done: isReplying }]}>
      <SeatBanner {seat} text={t('together.turn', { name: nameOf(seat) })} />
      <Feedback {lines} answer={`${match.step} ${isReplying} ${refusals}`} />
    </div>
  </div>
  {#if bound <= MOST_TILES}
    <Tiles range={[1, bound]} {possible} {turns} {marked} {onguess} />
  {:else}
    {#key seat.index}<Hundreds {bound} {possible} {turns} {marked} {onguess} />{/key}
  {/if}
</section>

<style>
  section {
    --mark: var(--red);
    --feedback-height: min(5.6rem, 6.4cqi + 2rem);
    justify-content: center;
    background: linear-gradient(var(--tint), transparent 9rem) border-box var(--card);
  }
  .words {
    flex: 0 1 36rem;
  }
  /* The banner fades once its seat has guessed. */
  .done {
    --solid: transparent;
    --on-solid: var(--ink);
  }
  .bomb {
    flex: none;
    width: min(10rem, 19cqi);
  }
  .blast {
    animation: quake 90ms 6 alternate;
  }
  @keyframes quake {
    to {
      translate: 0 0.5rem;
      rotate: 0.6deg;
    }
  }
  @container page (width < 38rem) {
    section {
      gap: var(--space-1);
      padding: var(--space-3);
    }
    .small {
      --tile-height: 2.6rem;
    }
  }
</style>
