<script lang="ts">
  import ClipboardPaste from 'lucide-static/icons/clipboard-paste.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Presentation from 'lucide-static/icons/presentation.svg'
  import Trash from 'lucide-static/icons/trash-2.svg'
  import { t } from '../../shared/messages'
  import type { ClassPage } from '../../shared/views/class'
  import { call, typed } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import TextField from '../controls/TextField.svelte'
  import { takeFocus } from '../focus'
  import BackButton from './BackButton.svelte'
  import type { Collector } from './collector.svelte'
  import OpenButtons from './OpenButtons.svelte'
  import Report from './Report.svelte'
  import Results from './Results.svelte'
  import SetCode from './SetCode.svelte'
  import { factsOf, titleOf } from './words'

  type Props = Extract<ClassPage, { kind: 'results' }> & { collector: Collector }
  const { set, pupils, hidesNames, removal, collector }: Props = $props()

  let showsCode = $state(false)
  let newName = $state<string | null>(null)

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    await call('renameSet', typed(newName ?? ''))
    newName = null
  }

  function remove(): void {
    collector.dismiss()
    void call('removeSet')
  }
</script>

<header>
  <div class="row spread">
    <BackButton />
    <div class="row"><OpenButtons {collector} /></div>
  </div>
  <div class="row spread">
    <div class="title">
      <!-- A report that comes with the page is no change in a live region, so it is read with the heading. -->
      <h1 class="screen-title" tabindex="-1" aria-describedby="class-report" {@attach takeFocus(true)}>
        <bdi>{titleOf(set)}</bdi>
      </h1>
      <p class="note">{factsOf(set, t('class.set.pupils', { count: pupils }))}</p>
    </div>
    <div class="row">
      {#if pupils > 0}
        <button onclick={() => (showsCode = true)}><Presentation /> {t('class.code.show')}</button>
      {/if}
      <button class="primary" onclick={collector.paste}>
        <ClipboardPaste />
        {t('class.collect.paste')}
      </button>
    </div>
  </div>
</header>

<Report {collector} {removal} {hidesNames} />

{#if pupils > 0}
  <Results {set} {hidesNames} />
{:else}
  <div class="card"><SetCode code={set.code} /></div>
  <section class="card">
    <h2>{t('class.code.waiting')}</h2>
    <p>{t('class.code.collect')}</p>
  </section>
{/if}

<div class="row">
  <button class="quiet" onclick={() => (newName = set.name ?? '')}><Pencil /> {t('class.set.rename')}</button>
  <button class="quiet" onclick={remove}><Trash /> {t('class.set.remove')}</button>
</div>

{#if showsCode}
  <Dialog title={titleOf(set)} onclose={() => (showsCode = false)} wide><SetCode code={set.code} /></Dialog>
{:else if newName !== null}
  <Dialog title={t('class.set.rename')} onclose={() => (newName = null)}>
    <form onsubmit={rename}>
      <TextField label={t('class.new.name')} bind:value={newName} problem={null} first>
        <button class="primary">{t('class.save')}</button>
      </TextField>
    </form>
  </Dialog>
{/if}

<style>
  header {
    margin-top: -0.6rem;
  }
  .title {
    flex: 1 1 16rem;
  }
</style>
