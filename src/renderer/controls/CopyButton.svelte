<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'

  interface Props {
    label: string
    text: string
    look?: 'small' | 'quiet'
  }
  const { label, text, look = 'small' }: Props = $props()
  let copied = $state<string>()

  async function copy(): Promise<void> {
    await call('copy', text)
    copied = text
  }
</script>

<span class="row tight centred">
  <button type="button" class={look} onclick={copy}>
    {#if copied === text}<Check />{:else}<Copy />{/if}
    {label}
  </button>
  <span class="note" aria-live="polite">{copied === text ? t('app.copied') : ''}</span>
</span>
