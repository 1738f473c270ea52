<!-- @component The end of a pupil's card: handing in, and making way for the next pupil. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import Save from 'lucide-static/icons/save.svg'
  import Send from 'lucide-static/icons/send.svg'
  import { t } from '../../../shared/messages'
  import type { RunView } from '../../../shared/views/class'
  import { app, call } from '../../client.svelte'
  import Confirm from '../../controls/Confirm.svelte'
  import { takeFocus } from '../../focus'
  import { Sender } from './sender.svelte'

  interface Props {
    run: RunView
    isDone: boolean
    isHandedIn: boolean
  }
  const { run, isDone, isHandedIn }: Props = $props()

  const sender = new Sender(() => run)
  const isFinished = $derived(isDone && isHandedIn && run.destination !== null)
  let isAskingAgain = $state(false)

  function answerAgain(confirmed: boolean): void {
    isAskingAgain = false
    if (confirmed) void call('playSetAgain', run.id)
  }
</script>

{#snippet copyAndSave(look: 'large' | 'quiet')}
  {const isNext = $derived(isDone && look === 'large')}
  <button class={[look, { primary: isNext }]} onclick={sender.copy} {@attach takeFocus(isNext)}>
    <Copy />{t('class.run.copy')}
  </button>
  <button class={look} onclick={sender.save}><Save />{t('class.run.save')}</button>
{/snippet}

<div class="stack snug">
  <div class="row centred">
    {#if !run.destination}
      {@render copyAndSave('large')}
    {:else if isHandedIn}
      <p class="handed-in inline headline"><Check />{t('class.handIn.done')}</p>
    {:else}
      <button
        class={['large', { primary: isDone }]}
        aria-disabled={sender.isBusy}
        onclick={sender.handIn}
        {@attach takeFocus(isDone)}
      >
        <Send />{t('class.handIn')}
      </button>
    {/if}
    <button class={['large', { primary: isFinished }]} onclick={sender.leave} {@attach takeFocus(isFinished)}>
      {t('class.run.leave')}
    </button>
  </div>
  <p class={['news', sender.news?.isProblem ? 'problem' : 'note']} aria-live="polite">{sender.news?.text}</p>
  <div class="row centred">
    {#if run.destination && !app.view.isInRound}{@render copyAndSave('quiet')}{/if}
    {#if run.set.games > 0 && run.gamesFinished === run.set.games}
      <button class="quiet" onclick={() => (isAskingAgain = true)}>
        <RotateCcw />{t('class.run.again')}
      </button>
    {/if}
  </div>
</div>

{#if isAskingAgain}
  <Confirm
    title={t('class.run.again')}
    text={t('class.run.again.text')}
    action={t('game.playAgain')}
    onanswer={answerAgain}
  />
{/if}

<style>
  button.large,
  .handed-in {
    min-height: 3.3rem;
  }
  button.primary {
    padding-inline: min(2rem, 4vw);
    font-size: var(--font-title);
  }
  .handed-in {
    --icon-line: 3;
    padding-inline: var(--space-4);
    color: var(--accent);
  }
  .news {
    min-height: 1.2rem;
  }
</style>
