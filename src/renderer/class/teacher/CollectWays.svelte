<!-- @component The ways to collect hand-ins. Pasting is the main one, unless a watched folder does the work. -->
<script lang="ts">
  import ClipboardPaste from 'lucide-static/icons/clipboard-paste.svg'
  import Files from 'lucide-static/icons/files.svg'
  import FolderOpen from 'lucide-static/icons/folder-open.svg'
  import FolderSync from 'lucide-static/icons/folder-sync.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { Component } from 'svelte'
  import { t } from '../../../shared/messages'
  import type { WatchView } from '../../../shared/views/collecting'
  import { call } from '../../client.svelte'
  import type { Collector } from './collector.svelte'

  interface Props {
    collector: Collector
    watch: WatchView | null
    /** Of the main button. */
    look: 'primary' | 'small'
  }
  const { collector, watch, look }: Props = $props()
</script>

{#snippet iconButton(label: string, Icon: Component, onclick: () => void)}
  <button class="quiet" aria-label={label} title={label} {onclick}><Icon /></button>
{/snippet}

<div class="row tight" role="group" aria-label={t('class.collect')}>
  {#if watch}
    <span class="tag" data-tone={watch.isReachable ? 'accent' : 'flame'}>
      <FolderSync />
      {t('class.watch.on')}
      <bdi title={watch.folder}>{watch.folder.split(/[\\/]/).findLast(Boolean)}</bdi>
    </span>
    {@render iconButton(t('class.watch.stop'), X, () => call('stopWatching'))}
  {:else}
    <button class="quiet" onclick={() => call('watchFolder')}>{t('class.watch')}</button>
  {/if}
  {@render iconButton(t('class.collect.files'), Files, () => collector.take('hand-ins'))}
  {@render iconButton(t('class.collect.folder'), FolderOpen, () => collector.take('folder'))}
  <button class={['small', !watch && look]} onclick={() => collector.take('clipboard')}>
    <ClipboardPaste />{t('class.collect.paste')}
  </button>
</div>

<style>
  .tag {
    overflow-wrap: anywhere;
  }
</style>
