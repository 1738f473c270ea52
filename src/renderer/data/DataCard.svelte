<script lang="ts">
  import ArchiveRestore from 'lucide-static/icons/archive-restore.svg'
  import Archive from 'lucide-static/icons/archive.svg'
  import type { Argument } from '../../shared/contract'
  import { t } from '../../shared/messages'
  import { formatList } from '../../shared/messages/format'
  import type { Namesake, TransferResult } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import { isProblem, transferLines } from '../words/transfers'
  import Namesakes from './Namesakes.svelte'

  const { dataFolder }: { dataFolder: string } = $props()
  const player = $derived(app.view.player)

  // The words are found as they are drawn, so that they follow a change of language.
  let latest = $state.raw<{ words: () => string[]; isProblem: boolean; player: string }>()
  const message = $derived(latest?.player === player.id ? latest : undefined)
  const lines = $derived(message?.words() ?? [])
  let namesakes = $state.raw<Namesake[]>()
  let isBusy = false
  let isConfirming = $state(false)
  let outcome = $state<HTMLElement>()

  $effect(() => {
    if (message) outcome?.scrollIntoView({ block: 'nearest' })
  })

  function tell(words: () => string[], isProblem = false): void {
    latest = { words, isProblem, player: player.id }
  }

  async function transfer(start: () => Promise<TransferResult>): Promise<void> {
    if (isBusy) return
    isBusy = true
    tell(() => [t('data.working')])
    try {
      const result = await start()
      if (result.kind === 'namesakes') namesakes = result.namesakes
      tell(() => transferLines(result), isProblem(result))
    } catch (error) {
      latest = undefined
      throw error
    } finally {
      isBusy = false
    }
  }

  function answerRestore(samePeople: Argument<'answerRestore'>): void {
    namesakes = undefined
    void transfer(() => call('answerRestore', samePeople))
  }

  async function reset(confirmed: boolean): Promise<void> {
    isConfirming = false
    if (!confirmed) return
    const name = player.label
    const files = await call('resetStatistics', player.id)
    if (files.length > 0) tell(() => [t('data.reset.stopped', { name, files: formatList(files) })], true)
    else tell(() => [t('data.reset.done', { name })])
  }
</script>

<section class="card">
  <h2>{t('data.title')}</h2>
  <div class="row">
    <button class="small" onclick={() => transfer(() => call('backUp'))}>
      <Archive />{t('data.backUp')}
    </button>
    <button class="small" onclick={() => transfer(() => call('restore'))}>
      <ArchiveRestore />{t('data.restore')}
    </button>
    <button class="small danger far" onclick={() => (isConfirming = true)}>{t('data.reset')}</button>
  </div>
  <div class="row">
    <button class="small" onclick={() => transfer(() => call('exportCsv', 'player'))}>
      {t('data.exportMine')}
    </button>
    <button class="small" onclick={() => transfer(() => call('exportCsv', 'everyone'))}>
      {t('data.exportAll')}
    </button>
    <button class="small" onclick={() => transfer(() => call('exportExcel'))}>{t('sheet.export')}</button>
  </div>
  <div
    aria-live="polite"
    class={[
      'outcome callout stack snug breakable',
      { problem: message?.isProblem, 'visually-hidden': lines.length === 0 },
    ]}
    bind:this={outcome}
  >
    {#each lines as line, index (index)}<p>{line}</p>{/each}
  </div>
  <p class="note breakable">{t('data.folder', { folder: dataFolder })}</p>
</section>

{#if namesakes}<Namesakes {namesakes} onanswer={answerRestore} />{/if}

{#if isConfirming}
  <Confirm
    title={t('data.reset.title', { name: player.label })}
    text={t('data.reset.text')}
    action={t('data.reset.action')}
    onanswer={reset}
  />
{/if}

<style>
  .outcome {
    scroll-margin-block: 1.5rem;
  }
</style>
