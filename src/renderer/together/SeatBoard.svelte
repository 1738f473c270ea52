<!-- @component One seat's turn: who it is, the reply, and the tiles in its colour. -->
<script lang="ts">
  import ArrowBigDown from 'lucide-static/icons/arrow-big-down.svg'
  import ArrowBigUp from 'lucide-static/icons/arrow-big-up.svg'
  import Star from 'lucide-static/icons/star.svg'
  import { t } from '../../shared/messages'
  import { sizeOf } from '../../shared/spans'
  import type { RefusedNumber } from '../../shared/together-calls'
  import type { MatchView, SeatView } from '../../shared/views/together'
  import Feedback from '../games/Feedback.svelte'
  import Tiles from '../picture/Tiles.svelte'
  import Bomb from './Bomb.svelte'
  import { refusalLines, turnLines } from './lines'
  import SeatBanner from './SeatBanner.svelte'
  import { nameOf, onceSeen, SEAT_TONES, TWO_ROWS } from './seats'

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
  const { match, seat, isReplying, refused, refusals, ...props }: Props = $props()
  const { bound, possible, turns, hasHit } = $derived(seat)

  const lines = $derived(refused ? refusalLines(refused, bound) : turnLines(match, seat, isReplying))
  const marked = $derived(refused?.kind === 'ruled-out' ? refused.by.guess : null)
  const isBomb = $derived(match.game === 'bomb')
  /** The reply for a child who cannot read it: go up, go down, or found. */
  const Sign = $derived(hasHit ? Star : turns.at(-1)?.reply === 'low' ? ArrowBigUp : ArrowBigDown)
  const onguess = onceSeen((number) => props.onguess(number))

  // A pointer that rests where the last seat left it is not this seat's aim.
  const turn = $derived(`${match.step} ${isReplying}`)
  let aimedIn = $state<string>()
</script>

<svelte:window onpointermove={() => (aimedIn = turn)} />

<section
  class={['card fill', { blast: isBomb && hasHit, small: bound <= TWO_ROWS }]}
  data-tone={SEAT_TONES[seat.index]}
  style:--hover-ring={aimedIn === turn ? undefined : 'transparent'}
>
  <div class="top inline centred loose">
    {#if isBomb}
      <div class="bomb">
        <Bomb tension={1 - Math.log(sizeOf(possible)) / Math.log(bound)} hasBurst={hasHit} />
      </div>
    {:else if turns.length > 0 && !refused}
      {#key turns.length}<div class="sign pop"><Sign /></div>{/key}
    {/if}
    <div class={['words stack centred tight', { done: isReplying }]}>
      <SeatBanner {seat} text={t('together.turn', { name: nameOf(seat) })} />
      <Feedback {lines} answer={`${turn} ${refusals}`} />
    </div>
  </div>
  <Tiles {bound} {possible} {turns} {marked} {onguess} />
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
  .top {
    position: relative;
  }
  /* It stands beside the words, which stay in the middle. */
  .sign {
    --icon-size: min(7rem, 12cqi);
    --icon-fill: currentColor;
    position: absolute;
    inset-inline-end: 2cqi;
    color: var(--solid);
  }
  .top:not(:has(.bomb)) {
    padding-inline: 14cqi;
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
