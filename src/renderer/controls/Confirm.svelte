<script lang="ts">
  import { t } from '../../shared/messages'
  import Dialog from './Dialog.svelte'

  interface Props {
    title: string
    text: string
    action: string
    onanswer: (confirmed: boolean) => void
  }
  const { title, text, action, onanswer }: Props = $props()
</script>

<Dialog {title} onclose={() => onanswer(false)}>
  <p>{text}</p>
  {#snippet buttons()}
    <button data-first onclick={() => onanswer(false)}>{t('app.cancel')}</button>
    <button class="danger" onclick={() => onanswer(true)}>{action}</button>
  {/snippet}
</Dialog>
