<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../shared/limits'
  import { t } from '../../shared/messages'
  import type { NameProblem } from '../../shared/views/data'
  import { typed } from '../client.svelte'
  import TextField from '../controls/TextField.svelte'

  interface Props {
    label: string
    action: string
    name?: string
    submit: (name: string) => Promise<NameProblem | null>
    ondone: () => void
    /** Takes the focus when its dialog opens. */
    first?: boolean
  }
  let { label, action, name = '', submit, ondone, first = false }: Props = $props()

  let problem = $state<NameProblem | null>(null)

  async function send(): Promise<void> {
    problem = await submit(typed(name))
    if (!problem) ondone()
  }
</script>

<form onsubmit={send} oninput={() => (problem = null)}>
  <TextField
    {label}
    {first}
    bind:value={name}
    problem={problem && t(`players.name.${problem}`, { most: MAX_NAME_LENGTH })}
  >
    <button class="primary">{action}</button>
  </TextField>
</form>
