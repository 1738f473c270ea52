<script lang="ts">
  import { MAX_TEXT_LENGTH } from '../../shared/limits'
  import { t } from '../../shared/messages'
  import type { CodeProblem } from '../../shared/views/codes'
  import { call } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import TextField from '../controls/TextField.svelte'
  import CodeMaker from './CodeMaker.svelte'

  const { onclose }: { onclose: () => void } = $props()
  let text = $state('')
  let problem = $state<CodeProblem | 'too-long' | null>(null)

  async function enter(): Promise<void> {
    // Cutting the text short could lose its code, or one of two.
    problem = text.length > MAX_TEXT_LENGTH ? 'too-long' : await call('enterCode', text)
    if (!problem) onclose()
  }
</script>

<Dialog title={t('codes.title')} {onclose}>
  <form class="stack" onsubmit={enter} oninput={() => (problem = null)}>
    <p>{t('codes.intro')}</p>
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
