<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayerView } from '../../shared/views/data'
  import Dialog from '../controls/Dialog.svelte'

  interface Props {
    from: string
    others: PlayerView[]
    /** Null cancels. */
    onanswer: (into: PlayerView | null) => void
  }
  const { from, others, onanswer }: Props = $props()
  const id = $props.id()

  /** Nobody is chosen beforehand, since a merge cannot be undone. */
  let chosen = $state('')
  const into = $derived(others.find((player) => player.id === chosen))
</script>

<Dialog title={t('players.merge.title', { name: from })} onclose={() => onanswer(null)}>
  <div class="row">
    <label for={id}>{t('players.merge.into')}</label>
    <select {id} data-first bind:value={chosen}>
      <option value="" disabled>{t('players.merge.choose')}</option>
      {#each others as player (player.id)}<option value={player.id}>{player.label}</option>{/each}
    </select>
  </div>
  <p aria-live="polite">{into && t('players.merge.text', { from, into: into.label })}</p>
  {#snippet buttons()}
    <button onclick={() => onanswer(null)}>{t('app.cancel')}</button>
    <button class="primary" disabled={!into} onclick={() => onanswer(into ?? null)}>
      {t('players.merge.action')}
    </button>
  {/snippet}
</Dialog>
