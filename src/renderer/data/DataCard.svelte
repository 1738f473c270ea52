<script lang="ts">
  import type { TransferResult } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import { transferLines } from '../words/transfers'

  interface Props {
    dataFolder?: string
  }
  const { dataFolder }: Props = $props()
  const player = $derived(app.view.player)

  let latest = $state.raw<{ text: string; isRefused: boolean; player: string }>()
  const message = $derived(latest?.player === player.id ? latest : undefined)
  let isBusy = false
  let isConfirming = $state(false)

  function tell(text: string, isRefused = false): void {
    latest = { text, isRefused, player: player.id }
  }

  async function transfer(start: () => Promise<TransferResult>): Promise<void> {
    if (isBusy) return
    isBusy = true
    tell('Working…')
    const result = await start().finally(() => (isBusy = false))
    tell(transferLines(result).join(' '), result.kind === 'refused')
  }

  async function reset(confirmed: boolean): Promise<void> {
    isConfirming = false
    if (!confirmed) return
    await call('resetStatistics', player.id)
    tell(`The statistics of ${player.label} were reset.`)
  }
</script>

<section class="card">
  <h2>Your data</h2>
  <div class="row">
    <button class="small" onclick={() => transfer(() => call('exportCsv', 'player'))}>
      Export my games as CSV
    </button>
    <button class="small" onclick={() => transfer(() => call('exportCsv', 'everyone'))}>
      Export everyone’s
    </button>
    <button class="small" onclick={() => transfer(() => call('backUp'))}>Back up</button>
    <button class="small" onclick={() => transfer(() => call('restore'))}>Restore</button>
    <button class="small danger" onclick={() => (isConfirming = true)}>Reset</button>
  </div>
  <p aria-live="polite" class={{ problem: message?.isRefused, 'visually-hidden': !message?.text }}>
    {message?.text}
  </p>
  {#if dataFolder}<p class="note">Everything stays on this computer, in {dataFolder}</p>{/if}
</section>

{#if isConfirming}
  <Confirm
    title="Reset the statistics of {player.label}?"
    text="This erases all of this player’s finished games and their spare copies, and any damaged files that were set aside. It cannot be undone."
    action="Reset statistics"
    onanswer={reset}
  />
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
