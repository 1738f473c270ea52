<script lang="ts">
  import type { CodePrompt } from '../../shared/views/app'
  import { SCREEN_NAMES } from '../../shared/vocabulary'
  import { call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import { CODE_PROBLEMS } from '../words/notices'

  interface Props {
    prompt: CodePrompt
  }
  const { prompt }: Props = $props()
</script>

{#if prompt.kind === 'replace'}
  <Confirm
    title="Replace your {SCREEN_NAMES[prompt.mode]} game?"
    text="You have a game in progress. Playing the code gives it up."
    action="Replace it"
    onanswer={(confirmed) => call('answerCodePrompt', confirmed)}
  />
{:else}
  <Dialog title="The code “{prompt.text}” does not work" onclose={() => call('answerCodePrompt', false)}>
    <p>{CODE_PROBLEMS[prompt.problem]}</p>
  </Dialog>
{/if}
