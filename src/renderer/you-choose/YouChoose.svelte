<script lang="ts">
  import { YOU_CHOOSE_BOUND } from '../../shared/settings'
  import type { YouChooseView } from '../../shared/views/you-choose'
  import { RULE_SETS, type Reply } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import Staircase from '../coach/Staircase.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Choice from '../controls/Choice.svelte'
  import { takeFocus } from '../focus'
  import { shortcutKey } from '../presses'
  import Feedback from '../games/Feedback.svelte'
  import NewGameButton from '../games/NewGameButton.svelte'
  import { reasonFor } from '../words/hint'
  import { youChooseLines, replyLabel } from '../words/you-choose'
  import { guessCount, spansText, whole } from '../words/numbers'
  import { distanceText } from '../words/replies'

  interface Props {
    game: YouChooseView | null
  }
  const { game }: Props = $props()

  const LETTER_KEYS: Partial<Record<Reply, string>> = { high: 'H', low: 'L', correct: 'C' }
  const UNDO_KEY = 'U'

  const rules = $derived(app.view.settings.youChooseRules)
  const stage = $derived(game?.stage)
  const canUndo = $derived(Boolean(game?.turns.length))

  const keyOf = (reply: Reply, index: number): string => LETTER_KEYS[reply] ?? String(index + 1)

  function answerByKey(event: KeyboardEvent): void {
    const key = shortcutKey(event)?.toUpperCase()
    const reply = game?.replies.find((each, index) => keyOf(each, index) === key)
    if (reply) void call('replyToGuess', reply)
    else if (key === UNDO_KEY || key === 'BACKSPACE') void call('undoReply')
  }
</script>

<svelte:window onkeydown={answerByKey} />

<h1 class="visually-hidden">You Choose</h1>
<div class="card">
  <div class="row centred">
    <NewGameButton isNext={!stage || stage.kind === 'found'} followsResult={stage?.kind === 'found'} />
    {#key rules}<BoundMenu setting={YOU_CHOOSE_BOUND[rules]} />{/key}
    <Choice
      label="Kind of reply"
      options={RULE_SETS}
      names={{ 'high-low': 'High or low', 'hot-cold': 'Hot or cold' }}
      value={rules}
      onchoose={(choice) => call('setYouChooseRules', choice)}
    />
  </div>

  {#if game && stage?.kind !== 'found' && game.rules !== rules}
    <p class="row centred note">The new kind of reply applies from the next game.</p>
  {/if}

  <Feedback
    height={110}
    lines={youChooseLines(game, app.view.settings[YOU_CHOOSE_BOUND[rules]])}
    answer={game?.turns.length ?? -1}
  />

  {#if game && stage}
    {#if stage.kind === 'asking'}
      <div class={['replies', { many: game.replies.length > 3 }]} data-once>
        {#each game.replies as reply, index (reply)}
          {const band = $derived(game.bands.find(({ band }) => band === reply))}
          <button
            data-reply={reply}
            aria-keyshortcuts={keyOf(reply, index)}
            onclick={() => call('replyToGuess', reply)}
            {@attach takeFocus(index === 0)}
          >
            {replyLabel(reply)}
            {#if band}<small>{distanceText(band)} away</small>{/if}
            <kbd aria-hidden="true">{keyOf(reply, index)}</kbd>
          </button>
        {/each}
      </div>
    {/if}
    <div class="row centred">
      <button
        class={stage.kind === 'clash' ? 'primary' : 'small'}
        aria-disabled={!canUndo}
        aria-keyshortcuts={UNDO_KEY}
        data-next-game={stage.kind === 'clash' || undefined}
        onclick={() => call('undoReply')}
        {@attach takeFocus(stage.kind === 'clash')}
      >
        Undo <kbd aria-hidden="true">{UNDO_KEY}</kbd>
      </button>
    </div>
  {/if}
</div>

{#if game && stage}
  <section class="card" aria-label="Coach">
    <h2>{stage.kind === 'asking' ? `Still possible: ${spansText(game.possible)}` : 'Your replies'}</h2>
    {#if stage.kind === 'asking'}
      <p class="note">
        I ask about {whole(stage.question.guess)} because {reasonFor(stage.question)}. From 1 to {whole(
          game.bound,
        )} I never need more than {guessCount(game.par)}.
      </p>
    {/if}
    <Staircase
      bound={game.bound}
      turns={game.turns}
      flagged={stage.kind === 'clash' ? stage.turns.map(({ guess }) => guess) : []}
    />
  </section>
{/if}

<style>
  .replies {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: center;
  }
  .replies.many {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(150px, 30%), 1fr));
    gap: 6px;
  }
  .replies button {
    position: relative;
    padding-inline-end: 38px;
    line-height: 1.2;
    text-align: start;
  }
  .replies kbd {
    position: absolute;
    top: 50%;
    right: 10px;
    translate: 0 -50%;
  }
  small {
    display: block;
    font-weight: 400;
  }
  kbd {
    padding: 0 4px;
    border: 1px solid;
    border-radius: 4px;
    font: inherit;
    font-size: 0.72rem;
    font-weight: 400;
  }
</style>
