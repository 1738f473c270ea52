<script lang="ts">
  import Files from 'lucide-static/icons/files.svg'
  import FolderOpen from 'lucide-static/icons/folder-open.svg'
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
