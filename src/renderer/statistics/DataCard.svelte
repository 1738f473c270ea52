<script lang="ts">
  import type { TransferResult } from '../../shared/views/app'
  import { app, call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import { transferText } from '../words/notices'

  interface Props {
    dataFolder?: string
  }
  const { dataFolder }: Props = $props()
  const player = $derived(app.view.player)

  let message = $state('')
  let isRefused = $state(false)
  let isBusy = false
  let isConfirming = $state(false)

  async function transfer(start: () => Promise<TransferResult>): Promise<void> {
    if (isBusy) return
    isBusy = true
    isRefused = false
    message = 'Working…'
    const result = await start().finally(() => (isBusy = false))
    message = transferText(result)
    isRefused = result.kind === 'refused'
  }

  async function reset(confirmed: boolean): Promise<void> {
    isConfirming = false
    if (!confirmed) return
    await call('resetStatistics', player.id)
    isRefused = false
    message = `The statistics of ${player.label} were reset.`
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
  <p aria-live="polite" class={{ problem: isRefused, 'visually-hidden': !message }}>{message}</p>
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
