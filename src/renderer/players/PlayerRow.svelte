<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayerView } from '../../shared/views/data'
  import { app } from '../client.svelte'

  const ACTIONS = ['rename', 'merge', 'delete'] as const

  interface Props {
    player: PlayerView
    onswitch: () => void
    onaction: (action: (typeof ACTIONS)[number]) => void
  }
  const { player, onswitch, onaction }: Props = $props()
  const isCurrent = $derived(player.id === app.view.player.id)
  const actions = $derived(ACTIONS.filter((action) => action !== 'merge' || app.view.players.length > 1))
</script>

<div class="row">
  <button class="name" aria-current={isCurrent} data-first={isCurrent || undefined} onclick={onswitch}>
    <bdi>{player.label}</bdi>
    {#if isCurrent}<span class="tag" data-tone="accent" aria-hidden="true">{t('players.playing')}</span>{/if}
  </button>
  {#each actions as action (action)}
    <button
      class="quiet"
      aria-label={t(`players.${action}.named`, { name: player.label })}
      onclick={() => onaction(action)}
    >
      {t(`players.${action}`)}
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 0.1rem;
  }
  .name {
    flex: 1 1 9rem;
    justify-content: space-between;
    margin-inline-end: 0.4rem;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .name[aria-current='true'] {
    border-color: var(--accent);
  }
  .tag {
    flex: none;
  }
</style>
