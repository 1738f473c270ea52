<!-- @component The ways to collect hand-ins. Pasting is the main one, unless a watched folder does the work. -->
<script lang="ts">
  import ClipboardPaste from 'lucide-static/icons/clipboard-paste.svg'
  import Files from 'lucide-static/icons/files.svg'
  import FolderOpen from 'lucide-static/icons/folder-open.svg'
  import FolderSync from 'lucide-static/icons/folder-sync.svg'
  import X from 'lucide-static/icons/x.svg'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import IconButton from '../../controls/IconButton.svelte'
  import { getCollector } from './collector.svelte'

  /** Whether collecting is the page's next step. */
  const { isNext = false }: { isNext?: boolean } = $props()
  const collector = getCollector()
  const { watch, take } = $derived(collector)
</script>

<div class="row tight far" role="group" aria-label={t('class.collect')}>
  {#if watch}
    <span class="tag breakable" data-tone={watch.isReachable ? 'accent' : 'flame'}>
      <FolderSync />
      {t('class.watch.on')}
      <bdi title={watch.folder}>{watch.folder.split(/[\\/]/).findLast(Boolean)}</bdi>
    </span>
    <IconButton label={t('class.watch.stop')} icon={X} onclick={() => call('stopWatching')} />
  {:else}
    <button class="quiet" onclick={() => call('watchFolder')}>{t('class.watch')}</button>
  {/if}
  <IconButton label={t('class.collect.files')} icon={Files} onclick={() => take('hand-ins')} />
  <IconButton label={t('class.collect.folder')} icon={FolderOpen} onclick={() => take('folder')} />
  <button class={['small', { primary: isNext && !watch }]} onclick={() => take('clipboard')}>
    <ClipboardPaste />{t('class.collect.paste')}
  </button>
</div>
