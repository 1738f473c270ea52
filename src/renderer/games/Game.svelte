<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import type { PlayView } from '../../shared/views/play'
  import { app, call } from '../client.svelte'
  import { whenIdle } from '../idle'
  import { linesFor } from '../words/announcements'
  import Feedback from './Feedback.svelte'
  import GuessForm from './GuessForm.svelte'
  import type BoardOrResult from './BoardOrResult.svelte'
  import { playSoundOf } from './sounds'

  /** Any game: its labels, its form, its picture and its result. It belongs straight in the page's column. */
  interface Props {
    play: PlayView
    /** What the result card offers to do next. */
    next?: Snippet
    /** Stands in the place of the guess form. */
    form?: Snippet
    /** Stands in the place of the result and the review. */
    result?: Snippet
    /** Shows the welcome cards in the place of the picture. */
    welcomes?: boolean
  }
  const { play, next, form, result, welcomes = false }: Props = $props()
  const game = $derived(play.game)

  /** The blue label, in the games that have one. */
  const count = $derived.by(() => {
    if (play.mode === 'hot-cold')
      return game?.outcome === null ? t('hotCold.count', { count: game.guessesRemaining ?? 0 }) : ''
    if (play.mode !== 'hilo') return undefined
    const guesses = game ? game.turns.length - game.givenTurns : 0
    return app.view.settings.showGuessCount ? t('hilo.count', { count: guesses }) : ''
  })

  const gameInProgress = $derived(game?.outcome === null && game.id)
  let typedInto: string | undefined
  // Loaded at the first key or move, so that launch does without it and the ending need not wait.
  const loadBoardOrResult = (): Promise<{ default: typeof BoardOrResult }> => import('./BoardOrResult.svelte')

  function beginTyping(): void {
    if (!gameInProgress || gameInProgress === typedInto) return
    void call('beginTyping', (typedInto = gameInProgress))
    void whenIdle().then(loadBoardOrResult)
  }

  // An answer that was already there when its game came on screen makes no sound.
  let heard: { game?: string; answer: number } | undefined
  $effect(() => {
    const { answerNumber: answer, announcements } = play
    const isNew = heard !== undefined && heard.game === game?.id && heard.answer !== answer
    heard = { game: game?.id, answer }
    if (isNew) playSoundOf(announcements)
  })
</script>

<div class="form stack">
  <Feedback lines={linesFor(play.mode, play.announcements)} answer={play.answerNumber} {count} />
  {#if form}{@render form()}{:else if game}
    <GuessForm
      {gameInProgress}
      onguess={(text) => call('guess', { game: game.id, text })}
      ontype={beginTyping}
      classic={play.mode === 'hilo'}
    />
  {/if}
</div>

{#if result && game?.outcome}
  {@render result()}
{:else if welcomes}
  <!-- They come once the form is drawn, so that launch does not wait for them. -->
  {#await whenIdle().then(() => import('./Welcome.svelte')) then { default: Welcome }}<Welcome />{/await}
{:else if game}
  {#await loadBoardOrResult() then { default: Loaded }}<Loaded {play} {game} {next} />{/await}
{/if}

<style>
  .form {
    margin-top: -0.5rem;
  }
</style>
