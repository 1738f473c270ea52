<script lang="ts">
  import { call } from '../client.svelte'

  interface Props {
    label: string
    text: string
  }
  const { label, text }: Props = $props()
  let copied = $state<string>()

  async function copy(): Promise<void> {
    await call('copy', text)
    copied = text
  }
</script>

<span class="row">
  <span class="note" aria-live="polite">{copied === text ? 'Copied' : ''}</span>
  <button type="button" class="small" onclick={copy}>{label}</button>
</span>
