<script lang="ts">
  import type { CodeProblem } from '../../shared/views/app'
  import { call, typed } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import TextField from '../controls/TextField.svelte'
  import { CODE_PROBLEMS } from '../words/notices'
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

<Dialog title="Game codes" {onclose}>
  <form data-once onsubmit={enter}>
    <TextField label="Code" first bind:value={text} problem={problem && CODE_PROBLEMS[problem]}>
      <button class="primary">Play this code</button>
    </TextField>
  </form>
  <CodeMaker />
</Dialog>
