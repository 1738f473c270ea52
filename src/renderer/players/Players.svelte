<script lang="ts">
  import { tick } from 'svelte'
  import { t } from '../../shared/messages'
  import { formatList } from '../../shared/messages/format'
  import type { PlayerView } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import MergeDialog from './MergeDialog.svelte'
  import NameForm from './NameForm.svelte'
  import PlayerRow from './PlayerRow.svelte'

  interface Props {
    onclose: () => void
  }
  const { onclose }: Props = $props()
  let editing = $state.raw<{ action: 'rename' | 'merge' | 'delete'; player: PlayerView }>()
  let message = $state.raw<{ text: string; isProblem: boolean }>()
  let list = $state<HTMLElement>()

  async function switchTo(id: string): Promise<void> {
    await call('switchPlayer', id)
    onclose()
  }

  /** The button that had the focus may have gone with its row. */
  async function stopEditing(): Promise<void> {
    editing = undefined
    await tick()
    if (!list?.contains(document.activeElement)) list?.querySelector<HTMLElement>('[data-first]')?.focus()
  }

  async function merge(from: PlayerView, into: PlayerView | null): Promise<void> {
    editing = undefined
    if (!into) return
    const files = await call('mergePlayers', { from: from.id, into: into.id })
    const isProblem = files.length > 0
    const text = isProblem
      ? t('players.merge.stopped', { files: formatList(files) })
      : t('players.merge.done', { from: from.label, into: into.label })
    message = { text, isProblem }
    await stopEditing()
  }

  async function remove({ id, label }: PlayerView, confirmed: boolean): Promise<void> {
    editing = undefined
    if (!confirmed) return
    const files = await call('deletePlayer', id)
    const text = t('players.delete.stopped', { name: label, files: formatList(files) })
    message = files.length > 0 ? { text, isProblem: true } : undefined
    await stopEditing()
  }
</script>

<Dialog title={t('players.title')} {onclose}>
  <ul class="plain-list stack" bind:this={list}>
    {#each app.view.players as player (player.id)}
      <li>
        {#if editing?.action === 'rename' && editing.player.id === player.id}
          <NameForm
            label={t('players.rename.field')}
            action={t('players.rename.save')}
            name={player.name ?? ''}
            submit={(name) => call('renamePlayer', { id: player.id, name })}
            ondone={stopEditing}
            editsInPlace
          />
        {:else}
          <PlayerRow
            {player}
            onswitch={() => switchTo(player.id)}
            onaction={(action) => (editing = { action, player })}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <p aria-live="polite" class={{ problem: message?.isProblem, 'visually-hidden': !message }}>
    {message?.text}
  </p>
  <NameForm
    label={t('players.new')}
    action={t('players.add')}
    submit={(name) => call('addPlayer', name)}
    ondone={onclose}
  />
</Dialog>

{#if editing}
  {const { action, player } = $derived(editing)}
  {#if action === 'merge'}
    <MergeDialog from={player} onanswer={(into) => merge(player, into)} />
  {:else if action === 'delete'}
    <Confirm
      title={t('players.delete.title', { name: player.label })}
      text={t('players.delete.text')}
      action={t('players.delete.action')}
      onanswer={(confirmed) => remove(player, confirmed)}
    />
  {/if}
{/if}

<style>
  ul {
    gap: 0.4rem;
    padding-block-end: var(--gap);
    border-block-end: 1px solid var(--line);
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
