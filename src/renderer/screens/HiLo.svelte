<script lang="ts">
  import type { TableView } from '../../shared/views/table'
  import { app } from '../client.svelte'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Feedback from '../table/Feedback.svelte'
  import GameTags from '../table/GameTags.svelte'
  import GuessForm from '../table/GuessForm.svelte'
  import NewGameButton from '../table/NewGameButton.svelte'
  import { whole } from '../words/numbers'
  import { linesFor } from '../words/said'

  interface Props {
    table: TableView
  }
  const { table }: Props = $props()
  const game = $derived(table.game)
</script>

<h1 class="visually-hidden">HiLo</h1>
<div class="card">
  <div class="row centred">
    <NewGameButton isNext={game?.outcome !== null} followsResult={Boolean(game?.outcome)} />
    <BoundMenu setting="hiloBound" />
  </div>
  <div class="row centred"><Checkbox setting="showGuessCount" label="Show number of guesses?" /></div>
  <GameTags {game} />

  <Feedback
    height={118}
    lines={linesFor(table.mode, table.said)}
    answer={table.answerNumber}
    count={app.view.settings.showGuessCount ? `Number of guesses: ${whole(game?.turns.length ?? 0)}` : ''}
  />

  <GuessForm {table} classic />
</div>
{#if game}<CoachPanel {table} {game} deviousSetting="hiloDevious" />{/if}
