<script lang="ts">
  import { t } from '../../shared/messages'
  import type { CodePrompt } from '../../shared/views/codes'
  import { call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import Dialog from '../controls/Dialog.svelte'

  const { prompt }: { prompt: CodePrompt } = $props()
</script>

{#if prompt.kind === 'replace'}
  <Confirm
    title={t('codes.replace.title', { game: t(`screen.${prompt.mode}`) })}
    text={t('codes.replace.text')}
    action={t('codes.replace.action')}
    onanswer={(confirmed) => call('answerCodePrompt', confirmed)}
  />
{:else}
  <Dialog title={t('codes.refused', { code: prompt.text })} onclose={() => call('answerCodePrompt', false)}>
    <p>{t(`codes.problem.${prompt.problem}`)}</p>
  </Dialog>
{/if}
