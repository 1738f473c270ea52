<script lang="ts">
  import { t } from '../../shared/messages'
  import Dialog from '../controls/Dialog.svelte'

  interface Props {
    subject: 'action' | 'screen'
    onanswer: (triesAgain: boolean) => void
  }
  const { subject, onanswer }: Props = $props()
</script>

<Dialog title={t(`failure.${subject}`)} onclose={() => onanswer(false)}>
  <p>{t('failure.advice')}</p>
  {#snippet buttons()}
    <button onclick={() => onanswer(false)}>{t('app.close')}</button>
    <button class="primary" data-first onclick={() => onanswer(true)}>{t('failure.tryAgain')}</button>
  {/snippet}
</Dialog>
