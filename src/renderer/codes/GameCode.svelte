<script lang="ts">
  import { t } from '../../shared/messages'
  import type { CodeProblem } from '../../shared/views/app'
  import { call, typed } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import TextField from '../controls/TextField.svelte'
  import CodeMaker from './CodeMaker.svelte'

  interface Props {
    onclose: () => void
  }
  const { onclose }: Props = $props()
  let text = $state('')
  let problem = $state<CodeProblem | null>(null)

  async function enter(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    problem = await call('enterCode', typed(text))
    if (!problem) onclose()
  }
</script>

<Dialog title={t('codes.title')} {onclose}>
  <form data-once onsubmit={enter}>
    <TextField
      label={t('codes.code')}
      first
      bind:value={text}
      problem={problem && t(`codes.problem.${problem}`)}
    >
      <button class="primary">{t('codes.play')}</button>
    </TextField>
  </form>
  <CodeMaker />
</Dialog>
