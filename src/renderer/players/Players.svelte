<script lang="ts">
  import type { PlayerView } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import NameForm from './NameForm.svelte'

  interface Props {
    onclose: () => void
  }
  const { onclose }: Props = $props()
  let renaming = $state<string>()
  let deleting = $state.raw<PlayerView>()

  async function switchTo(id: string): Promise<void> {
    await call('switchPlayer', id)
    onclose()
  }

  function answerDeletion(confirmed: boolean): void {
    if (confirmed && deleting) void call('deletePlayer', deleting.id)
    deleting = undefined
  }
</script>

<Dialog title="Players" {onclose}>
  <ul class="plain-list stack">
    {#each app.view.players as player (player.id)}
      {const isCurrent = $derived(player.id === app.view.player.id)}
      <li>
        {#if renaming === player.id}
          <NameForm
            label="New name"
            action="Save"
            name={player.name ?? ''}
            submit={(name) => call('renamePlayer', { id: player.id, name })}
            ondone={() => (renaming = undefined)}
            editsInPlace
          />
        {:else}
          <div class="row">
            <button
              class="name"
              aria-current={isCurrent}
              data-first={isCurrent || undefined}
              onclick={() => switchTo(player.id)}
            >
              <bdi>{player.label}</bdi>
              {#if isCurrent}<span class="tag" aria-hidden="true">playing</span>{/if}
            </button>
            <button class="link" aria-label="Rename {player.label}" onclick={() => (renaming = player.id)}>
              Rename
            </button>
            <button class="link" aria-label="Delete {player.label}" onclick={() => (deleting = player)}>
              Delete
            </button>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <NameForm label="New player" action="Add" submit={(name) => call('addPlayer', name)} ondone={onclose} />
</Dialog>

{#if deleting}
  <Confirm
    title="Delete {deleting.label}?"
    text="This erases the player, all of their games and the spare copies of those, and any damaged files that were set aside. It cannot be undone."
    action="Delete player"
    onanswer={answerDeletion}
  />
{/if}

<style>
  ul {
    gap: 6px;
    padding-bottom: var(--gap);
    border-bottom: 1px solid var(--line);
  }
  .name {
    flex: 1 1 150px;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
