<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GameView, PlayView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import { shownPossible } from '../coach/possible-setting'
  import Strip from '../coach/Strip.svelte'
  import { whole } from '../words/numbers'
  import { linesFor } from '../words/announcements'
  import Board from './Board.svelte'
  import Feedback from './Feedback.svelte'
  import GuessForm from './GuessForm.svelte'

  interface Props {
    play: PlayView
    game: GameView
    /** What to press once the game is over. */
    next?: Snippet
  }
  const { play, game, next }: Props = $props()

  const LARGEST_BOARD = 100
  const isOver = $derived(game.outcome !== null)
  const possible = $derived(shownPossible(play))
</script>

<Feedback
  lines={linesFor(play.mode, play.announcements)}
  answer={play.answerNumber}
  count={isOver ? '' : `Number of guesses remaining ${whole(game.guessesRemaining ?? 0)}`}
/>
<GuessForm {play}>
  {#if isOver}{@render next?.()}{/if}
</GuessForm>
{#if game.bound <= LARGEST_BOARD}
  <Board
    bound={game.bound}
    turns={game.turns}
    possible={isOver ? null : possible}
    marked={game.outcome === 'won' ? null : (game.secret ?? play.hint?.guess ?? null)}
    onguess={(number) => call('guess', { slot: play.id, text: String(number) })}
  />
{:else if possible}
  <Strip bound={game.bound} {possible} turns={game.turns} />
{/if}
