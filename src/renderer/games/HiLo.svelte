<script lang="ts">
  import type { PlayView } from '../../shared/views/play'
  import { app } from '../client.svelte'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Feedback from './Feedback.svelte'
  import GameTags from './GameTags.svelte'
  import GuessForm from './GuessForm.svelte'
  import NewGameButton from './NewGameButton.svelte'
  import { whole } from '../words/numbers'
  import { linesFor } from '../words/announcements'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
  const game = $derived(play.game)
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
    lines={linesFor(play.mode, play.announcements)}
    answer={play.answerNumber}
    count={app.view.settings.showGuessCount ? `Number of guesses: ${whole(game?.turns.length ?? 0)}` : ''}
  />

  <GuessForm {play} classic />
</div>
{#if game}<CoachPanel {play} {game} deviousSetting="hiloDevious" />{/if}
