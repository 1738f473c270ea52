<script lang="ts">
  import { t } from '../../../shared/messages'
  import { call, typed } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import ClassField from './ClassField.svelte'

  interface Props {
    code: string
    /** The ID of the class that it is in. */
    from: string
    onclose: () => void
  }
  const { code, from, onclose }: Props = $props()
  let name = $state('')
  let id = $state<string | null>(null)

  async function move(): Promise<void> {
    await call('moveSet', { code, to: { name: typed(name), id } })
    onclose()
  }
</script>

<Dialog title={t('class.set.move')} {onclose}>
  <form class="stack" onsubmit={move}>
    <p>{t('class.set.move.text')}</p>
    <ClassField bind:name bind:id except={from} first />
    <div class="row end">
      <button class="primary" disabled={name.trim() === '' && id === null}>
        {t('class.set.move.action')}
      </button>
    </div>
  </form>
</Dialog>
