<!-- @component The top of each of the teacher's pages: where she is, the ways to collect, and what came of them. -->
<script lang="ts">
  import ClipboardPaste from 'lucide-static/icons/clipboard-paste.svg'
  import Files from 'lucide-static/icons/files.svg'
  import FolderOpen from 'lucide-static/icons/folder-open.svg'
  import FolderSync from 'lucide-static/icons/folder-sync.svg'
  import { untrack, type Component, type Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import { fetched } from '../../fetched.svelte'
  import { takeFocus } from '../../focus'
  import BackButton from '../../controls/BackButton.svelte'
  import type { Collector } from './collector.svelte'
  import Report from './Report.svelte'

  interface Action {
    label: string
    onclick: () => void
  }
  interface Props {
    title: string
    note?: string
    /** The first page has none, and leads with its own button. */
    back?: Action
    /** What can be done to the set or the class as a whole. */
    edits?: (Action & { Icon: Component })[]
    collector: Collector
    hidesNames?: boolean
    /** The page's own button. */
    children: Snippet
  }
  const { title, note, back, edits = [], collector, hidesNames = false, children }: Props = $props()

  const LONG_TITLE = 18
  const arrival = untrack(() => collector.notice)
  const isArrivalShown = $derived(arrival !== null && arrival === collector.notice && !collector.isReading)
  const watched = fetched((send) => send('watchedFolder'), { live: true })
  const watch = $derived(watched.current ?? null)
</script>

<header>
  <div class="row ways">
    <div class="back">
      {#if back}<BackButton {...back} />{/if}
    </div>
    <button class="quiet" onclick={() => collector.take('hand-ins')}>
      <Files />
      {t('class.collect.files')}
    </button>
    <button class="quiet" onclick={() => collector.take('folder')}>
      <FolderOpen />
      {t('class.collect.folder')}
    </button>
    {#if watch}
      <span class="tag watching" data-tone={watch.isReachable ? 'accent' : 'flame'}>
        <FolderSync />
        {t('class.watch.on')}
        <bdi title={watch.folder}>{watch.folder.split(/[\\/]/).findLast(Boolean)}</bdi>
      </span>
    {/if}
    <button class="quiet" onclick={() => call(watch ? 'stopWatching' : 'watchFolder')}>
      {#if watch}{t('class.watch.stop')}{:else}<FolderSync /> {t('class.watch')}{/if}
    </button>
  </div>
  <div class="row spread">
    <div class="title">
      <div class="name">
        <!-- A report that comes with the page is no change in a live region, so it is read with the heading. A later one would be read twice. -->
        <h1
          class={['screen-title', { long: title.length > LONG_TITLE }]}
          tabindex="-1"
          aria-describedby={isArrivalShown ? 'class-report' : undefined}
          {@attach takeFocus(!!back)}
        >
          <bdi>{title}</bdi>
        </h1>
        {#each edits as { label, Icon, onclick } (Icon)}
          <button class="quiet" aria-label={label} title={label} {onclick}><Icon /></button>
        {/each}
      </div>
      {#if note}<p class="note">{note}</p>{/if}
    </div>
    <div class="row">
      {#if back}{@render children()}{/if}
      <button class={{ primary: back }} onclick={() => collector.take('clipboard')}>
        <ClipboardPaste />
        {t('class.collect.paste')}
      </button>
      {#if !back}{@render children()}{/if}
    </div>
  </div>
</header>

<Report {collector} {watch} {hidesNames} />

<style>
  header {
    margin-top: -0.7rem;
  }
  .ways {
    gap: 0 var(--space-1);
    margin-bottom: var(--space-1);
  }
  .back,
  .title {
    flex: 1 1 auto;
  }
  .title {
    flex-basis: 16rem;
  }
  .name {
    display: flex;
    align-items: center;
  }
  h1 {
    margin-inline-end: var(--space-2);
  }
  .long {
    font-size: var(--font-title);
  }
  .watching {
    overflow-wrap: anywhere;
  }
</style>
