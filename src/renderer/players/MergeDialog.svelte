<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayerView } from '../../shared/views/data'
  import { app } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'

  interface Props {
    from: PlayerView
    /** Null cancels. */
    onanswer: (into: PlayerView | null) => void
  }
  const { from, onanswer }: Props = $props()
  const id = $props.id()

  const others = $derived(app.view.players.filter((player) => player.id !== from.id))
  let chosen = $state<string>()
  const into = $derived(
    others.find((player) => player.id === chosen) ??
      others.find(({ name }) => name === from.name) ??
      others[0],
  )
</script>

<Dialog title={t('players.merge.title', { name: from.label })} onclose={() => onanswer(null)}>
  <div class="row">
    <label for={id}>{t('players.merge.into')}</label>
    <select {id} data-first bind:value={() => into?.id, (value) => (chosen = value)}>
      {#each others as player (player.id)}<option value={player.id}>{player.label}</option>{/each}
    </select>
  </div>
  <p>{t('players.merge.text', { from: from.label, into: into?.label ?? '' })}</p>
  {#snippet buttons()}
    <button onclick={() => onanswer(null)}>{t('app.cancel')}</button>
    <button class="primary" onclick={() => onanswer(into ?? null)}>{t('players.merge.action')}</button>
  {/snippet}
</Dialog>
