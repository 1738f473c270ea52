<script lang="ts">
  import { t } from '../../../shared/messages'
  import { typed } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import TextField from '../../controls/TextField.svelte'

  interface Props {
    title: string
    label: string
    name: string
    onsave: (name: string) => Promise<void>
    onclose: () => void
  }
  let { title, label, name, onsave, onclose }: Props = $props()

  async function save(): Promise<void> {
    await onsave(typed(name))
    onclose()
  }
</script>

<Dialog {title} {onclose}>
  <form onsubmit={save}>
    <TextField {label} bind:value={name} problem={null} first>
      <button class="primary">{t('class.save')}</button>
    </TextField>
  </form>
</Dialog>
