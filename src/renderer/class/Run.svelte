<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import Save from 'lucide-static/icons/save.svg'
  import { t } from '../../shared/messages'
  import type { ClassPage } from '../../shared/views/class'
  import { call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import { takeFocus } from '../focus'
  import Game from '../games/Game.svelte'
  import { isProblem, transferLines } from '../words/transfers'
  import BackButton from './BackButton.svelte'

  const { run, index, play }: Extract<ClassPage, { kind: 'run' }> = $props()
  const { set, name, attempt, gamesFinished } = $derived(run)
  const isDone = $derived(gamesFinished === set.games)

  /** What came of handing in. It holds until another game ends, and the hand-in with it is out of date. */
  let told = $state.raw<{ text: string; isProblem: boolean; games: number }>()
  const news = $derived(told?.games === gamesFinished ? told : undefined)
  let isAskingAgain = $state(false)

  async function copy(): Promise<void> {
    await call('copyHandIn')
    const text = isDone
      ? t('class.run.copied')
      : t('class.run.copiedEarly', { count: gamesFinished, games: set.games })
    told = { text, isProblem: false, games: gamesFinished }
  }

  async function save(): Promise<void> {
    const result = await call('saveHandIn')
    told = {
      text: transferLines(result).join(' '),
      isProblem: isProblem(result),
      games: gamesFinished,
    }
  }

  function answerAgain(confirmed: boolean): void {
    isAskingAgain = false
    if (confirmed) void call('playSetAgain')
  }
</script>

{#snippet saveButton()}
  <button class="small" onclick={save}><Save />{t('class.run.save')}</button>
{/snippet}

<header>
  <div class="row spread">
    <div class="row">
      <BackButton />
      <h1>{t('class.run.title', { number: index + 1, games: set.games })}</h1>
      <span class="tag"><bdi>{name}</bdi></span>
      {#if attempt > 1}<span class="tag" data-tone="gold">
          {t('class.attempt', { number: attempt })}
        </span>{/if}
    </div>
    {#if isDone}
      <p class={['done', { problem: news?.isProblem }]} aria-live="polite">
        {news?.text || t('class.run.done')}
      </p>
    {:else}
      <div class="row">
        <button class="small" onclick={copy}><Copy />{t('class.run.copy')}</button>
        {@render saveButton()}
      </div>
    {/if}
  </div>
  <p class={['news', news?.isProblem ? 'problem' : 'note']} aria-live="polite">{isDone ? '' : news?.text}</p>
</header>

<Game {play}>
  {#snippet next()}
    {#if isDone}
      <button class="primary large" onclick={copy} {@attach takeFocus(play.game?.id)}>
        <Copy />{t('class.run.copy')}
      </button>
      {@render saveButton()}
    {:else}
      <button class="primary large" onclick={() => call('nextSetGame')} {@attach takeFocus(play.game?.id)}>
        {t('class.run.next')}<ArrowRight />
      </button>
    {/if}
  {/snippet}
</Game>

{#if isDone}
  <div class="row">
    <button class="quiet" onclick={() => (isAskingAgain = true)}>{t('class.run.again')}</button>
    <button class="quiet" onclick={() => call('showSet', set.code)}>{t('class.run.results')}</button>
  </div>
{/if}
{#if isAskingAgain}
  <Confirm
    title={t('class.run.again')}
    text={t('class.run.again.text')}
    action={t('game.playAgain')}
    onanswer={answerAgain}
  />
{/if}

<style>
  h1 {
    font-size: 1.35rem;
  }
  .news {
    min-height: 1.2rem;
    margin-bottom: -0.7rem;
    text-align: end;
  }
  .done {
    flex: 1 1 18rem;
    padding: 0.35rem 0.8rem;
    border-radius: var(--radius);
    background: var(--accent-tint);
    font-size: var(--small);
    font-weight: 800;
    text-align: center;
  }
</style>
