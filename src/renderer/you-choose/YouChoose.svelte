<script lang="ts">
  import { t } from '../../shared/messages'
  import { YOU_CHOOSE_BOUND } from '../../shared/settings'
  import type { YouChooseView } from '../../shared/views/you-choose'
  import { RULE_SETS, type Reply } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import Staircase from '../picture/Staircase.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Choice from '../controls/Choice.svelte'
  import { takeFocus } from '../focus'
  import Feedback from '../games/Feedback.svelte'
  import NewGameButton from '../games/NewGameButton.svelte'
  import { shortcutKey } from '../presses'
  import { spansText } from '../words/numbers'
  import { distanceText } from '../words/replies'
  import { youChooseLines } from './lines'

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

<h1 class="visually-hidden">{t('screen.you-choose')}</h1>
<div class="card">
  <div class="row centred">
    <NewGameButton isNext={!stage || stage.kind === 'found'} followsResult={stage?.kind === 'found'} />
    {#key rules}<BoundMenu setting={YOU_CHOOSE_BOUND[rules]} />{/key}
    <Choice
      label={t('youChoose.rules')}
      options={RULE_SETS}
      names={{ 'high-low': t('youChoose.rules.high-low'), 'hot-cold': t('youChoose.rules.hot-cold') }}
      value={rules}
      onchoose={(choice) => call('setYouChooseRules', choice)}
    />
  </div>

  {#if game && stage?.kind !== 'found' && game.rules !== rules}
    <p class="row centred note">{t('youChoose.rules.next')}</p>
  {/if}

  <Feedback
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
            {t(`youChoose.reply.${reply}`)}
            {#if band}<small>{t('youChoose.away', { distance: distanceText(band) })}</small>{/if}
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
        {t('youChoose.undo')} <kbd aria-hidden="true">{UNDO_KEY}</kbd>
      </button>
    </div>
  {/if}
</div>

{#if game && stage}
  <section class="card" aria-label={t('statistics.heading.coach')}>
    <h2>
      {stage.kind === 'asking'
        ? t('youChoose.possible', { numbers: spansText(game.possible) })
        : t('youChoose.replies')}
    </h2>
    {#if stage.kind === 'asking'}
      <p class="note">
        {t('youChoose.why', { most: stage.question.mostLeft, count: stage.question.possible })}
        {t('youChoose.promise', { bound: game.bound, par: game.par })}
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
