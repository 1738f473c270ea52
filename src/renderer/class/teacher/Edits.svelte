<!-- @component The buttons beside the title of a class or a set, which rename it, move it or remove it. -->
<script lang="ts">
  import FolderInput from 'lucide-static/icons/folder-input.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Trash from 'lucide-static/icons/trash-2.svg'
  import { t } from '../../../shared/messages'
  import type { SetView } from '../../../shared/views/class'
  import type { ClassLabel } from '../../../shared/views/class-results'
  import { call, typed } from '../../client.svelte'
  import Confirm from '../../controls/Confirm.svelte'
  import FormDialog from '../../controls/FormDialog.svelte'
  import IconButton from '../../controls/IconButton.svelte'
  import TextField from '../../controls/TextField.svelte'
  import { isolated } from '../words'
  import ClassField from './ClassField.svelte'

  const { title, of, set }: { title: string; of: ClassLabel; set?: SetView } = $props()
  const renameLabel = $derived(t(set ? 'class.set.rename' : 'class.rename'))
  const removeLabel = $derived(t(set ? 'class.set.remove' : 'class.remove'))

  let dialog = $state<'rename' | 'move' | 'remove' | null>(null)
  let name = $state('')
  let classId = $state<string | null>(null)
  const onclose = (): null => (dialog = null)

  function open(which: typeof dialog): void {
    dialog = which
    name = which === 'rename' ? ((set ?? of).name ?? '') : ''
    classId = null
  }

  async function rename(): Promise<null> {
    if (set) await call('renameSet', { code: set.code, name: typed(name) })
    else await call('renameClass', { id: of.id, name: typed(name) })
    return onclose()
  }

  function remove(isConfirmed: boolean): void {
    onclose()
    if (isConfirmed) void (set ? call('removeSet', set.code) : call('removeClass', of.id))
  }
</script>

<IconButton label={renameLabel} icon={Pencil} onclick={() => open('rename')} />
{#if set}<IconButton label={t('class.set.move')} icon={FolderInput} onclick={() => open('move')} />{/if}
<IconButton label={removeLabel} icon={Trash} onclick={() => open('remove')} />

{#if dialog === 'rename'}
  <FormDialog title={renameLabel} action={t('class.save')} onsubmit={rename} {onclose}>
    <TextField
      label={t(set ? 'class.new.name' : 'class.new.className')}
      bind:value={name}
      problem={null}
      first
    />
  </FormDialog>
{:else if dialog === 'move' && set}
  <FormDialog
    title={t('class.set.move')}
    action={t('class.set.move.action')}
    disabled={name.trim() === '' && classId === null}
    onsubmit={() => call('moveSet', { code: set.code, to: { name: typed(name), id: classId } }).then(onclose)}
    {onclose}
  >
    <p>{t('class.set.move.text')}</p>
    <ClassField bind:name bind:id={classId} except={of.id} first />
  </FormDialog>
{:else if dialog === 'remove'}
  <Confirm
    title={t('class.remove.title', { name: isolated(title) })}
    text={t(set ? 'class.set.remove.text' : 'class.remove.text')}
    action={removeLabel}
    onanswer={remove}
  />
{/if}
