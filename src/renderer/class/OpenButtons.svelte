<script lang="ts">
  import Files from '@lucide/svelte/icons/files'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import { t } from '../../shared/messages'
  import type { Collector } from './collector.svelte'

  interface Props {
    collector: Collector
  }
  const { collector }: Props = $props()
</script>

<button class="quiet" onclick={() => collector.open('hand-ins')}><Files /> {t('class.collect.files')}</button>
<button class="quiet" onclick={() => collector.open('folder')}>
  <FolderOpen />
  {t('class.collect.folder')}
</button>
