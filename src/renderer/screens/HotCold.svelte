<script lang="ts">
  import type { TableView } from '../../shared/views/table'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import GameTags from '../table/GameTags.svelte'
  import HotColdForm from '../table/HotColdForm.svelte'
  import NewGameButton from '../table/NewGameButton.svelte'

  interface Props {
    table: TableView
  }
  const { table }: Props = $props()
  const game = $derived(table.game)
</script>

<h1 class="visually-hidden">Hot/Cold</h1>
{#if game}
  <div class="card">
    <div class="row centred">
      <NewGameButton />
      <BoundMenu setting="hotColdBound" />
    </div>
    <GameTags {game} />
    <HotColdForm {table} {game}>
      {#snippet next()}<NewGameButton label="Play again" primary followsResult />{/snippet}
    </HotColdForm>
  </div>
  <CoachPanel {table} {game} deviousSetting="hotColdDevious" />
{/if}
