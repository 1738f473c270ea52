<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import Hourglass from 'lucide-static/icons/hourglass.svg'
  import Send from 'lucide-static/icons/send.svg'
  import { t } from '../../../shared/messages'
  import type { PupilPage } from '../../../shared/views/class'
  import { call } from '../../client.svelte'
  import Invitation from '../../controls/Invitation.svelte'
  import { takeFocus } from '../../focus'
  import Game from '../../games/Game.svelte'
  import BackButton from '../../controls/BackButton.svelte'
  import OtherWays from './OtherWays.svelte'

  const { run, index, play }: Extract<PupilPage, { kind: 'game' }> = $props()
  const { id, set, name, attempt, gamesFinished } = $derived(run)

  /** What came of handing in. It holds until another game ends, and the hand-in with it is out of date. */
  let told = $state.raw<{ text: string; isProblem: boolean; games: number }>()
  const news = $derived(told?.games === gamesFinished ? told : undefined)

  function tell(text: string, isProblem: boolean): void {
    told = { text, isProblem, games: gamesFinished }
  }

  /** For when the bell rings before the last game. */
  async function handIn(): Promise<void> {
    const outcome = await call('handIn', id)
    if (outcome === 'saved') tell(t('class.handIn.early', { count: gamesFinished, games: set.games }), false)
    else if (outcome !== 'cancelled') tell(t(`class.handIn.${outcome}`), true)
  }
</script>

{#snippet next()}
  <button class="primary large" onclick={() => call('nextSetGame', id)} {@attach takeFocus(play.game?.id)}>
    {t('class.run.next')}<ArrowRight />
  </button>
{/snippet}

{#snippet held()}
  <Invitation
    icon={Hourglass}
    title={t('class.run.gameOver', { number: index + 1 })}
    text={t('class.run.held')}
  >
    {@render next()}
  </Invitation>
{/snippet}

<header>
  <div class="row spread">
    <div class="row">
      {#if set.lessons.length + set.chapters.length > 0}
        <BackButton
          label={t('class.run.back')}
          onclick={() => call('show', { screen: 'class', page: { kind: 'run', id } })}
        />
      {:else}
        <BackButton
          label={t('screen.class')}
          onclick={() => call('show', { screen: 'class', page: { kind: 'home' } })}
        />
      {/if}
      <h1>{t('class.run.title', { number: index + 1, games: set.games })}</h1>
      <span class="tag"><bdi>{name}</bdi></span>
      {#if attempt > 1}<span class="tag" data-tone="gold">
          {t('class.attempt', { number: attempt })}
        </span>{/if}
    </div>
    <div class="row ways">
      {#if gamesFinished > 0}<button class="quiet" onclick={handIn}><Send />{t('class.handIn')}</button>{/if}
      <OtherWays {run} ontell={tell} />
    </div>
  </div>
  <p class={['news', news?.isProblem ? 'problem' : 'note']} aria-live="polite">{news?.text}</p>
</header>

<Game {play} {next} result={set.holdsFeedback ? held : undefined} />

<style>
  h1 {
    font-size: var(--font-title);
  }
  .ways {
    gap: 0;
  }
  .news {
    min-height: 1.2rem;
    margin-bottom: -0.7rem;
    text-align: end;
  }
</style>
