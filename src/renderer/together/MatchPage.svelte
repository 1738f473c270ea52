<!-- @component A match, and its pace: how long a reply stays, and when the computer guesses. -->
<script lang="ts">
  import Flag from 'lucide-static/icons/flag.svg'
  import { untrack } from 'svelte'
  import { t } from '../../shared/messages'
  import { POINTS_TO_WIN, type RefusedNumber } from '../../shared/together-calls'
  import type { MatchView } from '../../shared/views/together'
  import { app, call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import GuessForm from '../games/GuessForm.svelte'
  import { playSound } from '../games/sounds'
  import HideNumber from './HideNumber.svelte'
  import MatchResult from './MatchResult.svelte'
  import SeatBoard from './SeatBoard.svelte'
  import SeatCard from './SeatCard.svelte'
  import { SLOW_DOUBLE_PRESS_MS } from './seats'

  const { match }: { match: MatchView } = $props()
  const { step, game, round, seats, latest, phase } = $derived(match)

  /** Bomb has one board, so its reply is still there in the next turn. */
  const REPLY_MS = { find: 1800, bomb: 700, hit: 1800 }
  const THINKING_MS = 1000

  /** The step whose reply has had its time. Until then, the seat that guessed stays in view. */
  let repliedStep = $state(untrack(() => step))
  let refused = $state.raw<{ step: string; why: RefusedNumber }>()
  let refusals = $state(0)
  let guessedAt = -Infinity
  let isAskingToEnd = $state(false)

  const replying = $derived(repliedStep === step ? null : latest)
  const seat = $derived(replying ?? (phase.kind === 'guessing' ? phase.seat : null))
  const isComputersTurn = $derived(!replying && seat !== null && seat.guesser !== 'person')
  const isPaused = $derived(isAskingToEnd || app.dialog !== null)
  const isTied = $derived(phase.kind !== 'match-over' && seats.some(({ points }) => points >= POINTS_TO_WIN))

  function moveOn(): void {
    if (replying) repliedStep = step
    else void call('playComputerTurn', step)
  }

  /** A press while a reply or the computer is showing only hurries it, so it never spends a turn unseen. */
  async function guess(text: string): Promise<boolean> {
    if (replying || isComputersTurn) {
      if (performance.now() - guessedAt > SLOW_DOUBLE_PRESS_MS) moveOn()
      return false
    }
    guessedAt = performance.now()
    const why = await call('guessInMatch', { step, text })
    refused = why ? { step, why } : undefined
    if (why) refusals++
    return !why
  }

  /** Typing is the next seat's guess, unless the round is over. */
  function ontype(): void {
    if (phase.kind === 'guessing') repliedStep = step
  }

  function onEndAnswer(isSure: boolean): void {
    isAskingToEnd = false
    if (isSure) void call('endMatch', step)
  }

  $effect(() => {
    if (isPaused || !(replying || isComputersTurn)) return
    const timer = setTimeout(moveOn, replying ? REPLY_MS[replying.hasHit ? 'hit' : game] : THINKING_MS)
    return () => clearTimeout(timer)
  })

  let soundedStep = untrack(() => step)
  $effect(() => {
    const reply = step !== soundedStep && latest?.turns.at(-1)?.reply
    soundedStep = step
    if (reply) playSound(reply !== 'correct' ? reply : game === 'bomb' ? 'lost' : 'won')
  })
</script>

<header class="row">
  <h1>{t(`together.${game}`)}</h1>
  <p class="note">
    <b>
      {isTied && !replying
        ? t('together.round.tied', { round })
        : t('together.round', { round, points: POINTS_TO_WIN })}
    </b>
  </p>
  {#if phase.kind !== 'match-over'}
    <button class="quiet far" onclick={() => (isAskingToEnd = true)}><Flag />{t('together.end')}</button>
  {/if}
</header>

<ul class="plain-list columns" aria-label={t('together.seats')}>
  {#each seats as each (each.index)}
    <SeatCard seat={each} {game} isCurrent={each.index === seat?.index} />
  {/each}
</ul>

{#if seat}
  <SeatBoard
    {match}
    {seat}
    isReplying={replying !== null}
    refused={refused?.step === step ? refused.why : null}
    {refusals}
    onguess={(number) => guess(String(number))}
  />
  <GuessForm gameInProgress={String(round)} onguess={guess} {ontype} />
{:else if phase.kind === 'hiding'}
  {#key step}<HideNumber {step} hider={phase.hider} seat={phase.seat} />{/key}
{:else}
  <MatchResult {match} />
{/if}

{#if isAskingToEnd}
  <Confirm
    title={t('together.end.title')}
    text={t('together.end.text')}
    action={t('together.end')}
    onanswer={onEndAnswer}
  />
{/if}

<style>
  ul {
    --column-width: 5.5rem;
  }
  @container page (width < 38rem) {
    h1 {
      font-size: var(--font-large);
    }
  }
</style>
