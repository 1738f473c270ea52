<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatList } from '../../shared/messages/format'
  import type { PlayerView } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import MergeDialog from './MergeDialog.svelte'
  import NameForm from './NameForm.svelte'

  interface Props {
    player: PlayerView
    players: PlayerView[]
    /** Gives what to say about a merge or a deletion. */
    ondone: (outcome?: string, isProblem?: boolean) => void
  }
  const { player, players, ondone }: Props = $props()

  let asking = $state<'merge' | 'delete'>()
  const name = $derived(player.label)
  const others = $derived(players.filter(({ id }) => id !== player.id))
  const isPlaying = $derived(player.id === app.view.player.id)

  async function merge(into: PlayerView | null): Promise<void> {
    asking = undefined
    if (!into) return
    const files = await call('mergePlayers', { from: player.id, into: into.id })
    if (files.length > 0) ondone(t('players.merge.stopped', { files: formatList(files) }), true)
    else ondone(t('players.merge.done', { from: name, into: into.label }))
  }

  async function remove(isSure: boolean): Promise<void> {
    asking = undefined
    if (!isSure) return
    const files = await call('deletePlayer', player.id)
    if (files.length > 0) ondone(t('players.delete.stopped', { name, files: formatList(files) }), true)
    else ondone(t('players.delete.done', { name, playing: app.view.player.label }))
  }
</script>

<Dialog title={t('players.edit.named', { name })} onclose={() => ondone()}>
  <NameForm
    label={t('players.rename.field')}
    action={t('players.rename.save')}
    name={player.name ?? ''}
    submit={(name) => call('renamePlayer', { id: player.id, name })}
    ondone={() => ondone()}
    first
  />
  <div class="row spread breakable">
    {#if others.length > 0}
      <button class="small" onclick={() => (asking = 'merge')}>{t('players.merge.named', { name })}</button>
    {/if}
    <button class="small danger" onclick={() => (asking = 'delete')}>
      {t('players.delete.named', { name })}
    </button>
  </div>
</Dialog>

{#if asking === 'merge'}
  <MergeDialog from={name} {others} onanswer={merge} />
{:else if asking === 'delete'}
  <Confirm
    title={t('players.delete.title', { name })}
    text={isPlaying ? `${t('players.delete.text')} ${t('players.delete.playing')}` : t('players.delete.text')}
    action={t('players.delete.action')}
    onanswer={remove}
  />
{/if}
