<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import Hourglass from 'lucide-static/icons/hourglass.svg'
  import Save from 'lucide-static/icons/save.svg'
  import Send from 'lucide-static/icons/send.svg'
  import { t } from '../../../shared/messages'
  import type { PupilPage } from '../../../shared/views/class'
  import { app, call } from '../../client.svelte'
  import BackButton from '../../controls/BackButton.svelte'
  import Invitation from '../../controls/Invitation.svelte'
  import { takeFocus } from '../../focus'
  import Game from '../../games/Game.svelte'
  import { showPage } from '../show-page'
  import { Sender } from './sender.svelte'

  const { run, index, play }: Extract<PupilPage, { kind: 'game' }> = $props()
  const { id, set, name, attempt, gamesFinished } = $derived(run)
  const sender = new Sender(() => run)
  const { news } = $derived(sender)
  const OTHER_WAYS = [
    { key: 'class.run.copy', Icon: Copy, onclick: sender.copy },
    { key: 'class.run.save', Icon: Save, onclick: sender.save },
  ] as const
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
        <BackButton label={t('class.run.back')} onclick={() => showPage({ kind: 'run', id })} />
      {:else if !app.view.isInRound}
        <BackButton label={t('screen.class')} onclick={() => showPage({ kind: 'home' })} />
      {/if}
      <h1 class="headline">{t('class.run.title', { number: index + 1, games: set.games })}</h1>
      <span class="tag"><bdi>{name}</bdi></span>
      {#if attempt > 1}<span class="tag" data-tone="gold">
          {t('class.attempt', { number: attempt })}
        </span>{/if}
    </div>
    <div class="row ways">
      {#each app.view.isInRound ? [] : OTHER_WAYS as { key, Icon, onclick } (key)}
        <button class="quiet" aria-label={t(key)} title={t(key)} {onclick}>
          <Icon />{#if !run.destination}{t(key)}{/if}
        </button>
      {/each}
      <!-- For when the bell rings before the last game. -->
      {#if run.destination && gamesFinished > 0}
        <button class="quiet" onclick={sender.handIn}><Send />{t('class.handIn')}</button>
      {/if}
      <button class="quiet" onclick={sender.leave}>{t('class.run.leave')}</button>
    </div>
  </div>
  <p class={['news', news?.isProblem ? 'problem' : 'note']} aria-live="polite">{news?.text}</p>
</header>

<Game {play} {next} result={set.holdsFeedback ? held : undefined} />

<style>
  .ways {
    gap: 0;
  }
  .news {
    min-height: 1.2rem;
    margin-bottom: -0.7rem;
    text-align: end;
  }
</style>
