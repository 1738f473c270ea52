<!-- @component A screen's Undo, which Ctrl+Z and the Edit menu press too. -->
<script lang="ts">
  import Undo2 from 'lucide-static/icons/undo-2.svg'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { t } from '../../shared/messages'

  const { children, ...rest }: HTMLButtonAttributes = $props()
</script>

<button class="small" data-undo {...rest}><Undo2 />{t('app.undo')}{@render children?.()}</button>
