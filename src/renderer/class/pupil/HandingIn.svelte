<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import Send from 'lucide-static/icons/send.svg'
  import { t } from '../../../shared/messages'
  import type { RunView } from '../../../shared/views/class'
  import { call } from '../../client.svelte'
  import Confirm from '../../controls/Confirm.svelte'
  import { fetched } from '../../fetched.svelte'
  import { takeFocus } from '../../focus'
  import OtherWays from './OtherWays.svelte'

  interface Props {
    run: RunView
    isDone: boolean
    isHandedIn: boolean
  }
  const { run, isDone, isHandedIn }: Props = $props()

  const folder = fetched((send) => send('handInFolder'), { live: true })
  let told = $state.raw<{ text: string; isProblem: boolean }>()
  let isSending = $state(false)
  let hasFailed = $state(false)
  let isAskingAgain = $state(false)

  async function handIn(): Promise<boolean> {
    if (isSending) return false
    isSending = true
    const outcome = await call('handIn', run.id).finally(() => (isSending = false))
    if (outcome === 'cancelled') return false
    hasFailed = outcome !== 'saved'
    told = { text: t(`class.handIn.${outcome}`), isProblem: hasFailed }
    return !hasFailed
  }

  /** A child who forgets to hand in loses nothing. One whose folder is away is told so once, and may then go. */
  async function leave(): Promise<void> {
    const { id } = run
    if (isHandedIn || hasFailed || !folder.current?.path || (await handIn())) await call('leaveRun', id)
  }

  function answerAgain(confirmed: boolean): void {
    isAskingAgain = false
    if (confirmed) void call('playSetAgain', run.id)
  }
</script>

<div class="stack">
  <div class="row centred">
    {#if isHandedIn}
      <p class="handed-in"><Check />{t('class.handIn.done')}</p>
    {:else}
      <button
        class={['large', { primary: isDone }]}
        aria-disabled={isSending}
        onclick={handIn}
        {@attach takeFocus(isDone)}
      >
        <Send />{t('class.handIn')}
      </button>
    {/if}
    <button
      class={['large', { primary: isHandedIn && isDone }]}
      onclick={leave}
      {@attach takeFocus(isHandedIn && isDone)}
    >
      {t('class.run.leave')}
    </button>
  </div>
  <p class={['news', told?.isProblem ? 'problem' : 'note']} aria-live="polite">{told?.text}</p>
  <div class="row centred">
    <OtherWays {run} ontell={(text, isProblem) => (told = { text, isProblem })} />
    {#if hasFailed && folder.current?.isFixed === false}
      <button class="quiet" onclick={() => call('chooseHandInFolder')}>{t('class.folder.change')}</button>
    {/if}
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
  .stack {
    gap: var(--space-2);
  }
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
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding-inline: var(--space-4);
    color: var(--accent);
    font-size: var(--font-title);
    font-weight: 900;
  }
  .news {
    min-height: 1.2rem;
  }
</style>
