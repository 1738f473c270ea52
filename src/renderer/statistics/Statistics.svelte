<script lang="ts">
  import type { Argument } from '../../shared/contract'
  import type { StatisticsView } from '../../shared/views/statistics'
  import { SCREEN_NAMES, type Section } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import Choice from '../controls/Choice.svelte'
  import { takeFocus } from '../focus'
  import DataCard from '../data/DataCard.svelte'
  import Figures from './Figures.svelte'
  import GuessesCard from './GuessesCard.svelte'
  import PastGames from './PastGames.svelte'
  import SkillCard from './SkillCard.svelte'
  import { battingAverage, whole } from '../words/numbers'

  const SECTION_NAMES: Record<Section, string> = {
    ...SCREEN_NAMES,
    'devious-hilo': 'Devious HiLo',
    'devious-hot-cold': 'Devious Hot/Cold',
  }

  let choice = $state.raw<Argument<'statistics'>>({ section: null, bound: null, page: 0 })
  let report = $state.raw<StatisticsView>()

  $effect(() => {
    // Any action, such as a restore or a reset, may have changed the records.
    void app.view.revision
    let isCurrent = true
    void call('statistics', choice).then((answer) => isCurrent && (report = answer))
    return () => (isCurrent = false)
  })
</script>

<h1 class="screen-title" tabindex="-1" {@attach takeFocus(true)}>
  Statistics for <bdi>{app.view.player.label}</bdi>
</h1>

{#if report}
  {const { section, mode, totals } = $derived(report)}
  <Choice
    label="Game"
    options={report.sections}
    names={SECTION_NAMES}
    value={section}
    onchoose={(next) => (choice = { section: next, bound: null, page: 0 })}
  />

  {#if report.games.length === 0}
    <div class="card empty">
      <h2>No {SECTION_NAMES[section]} games yet</h2>
      <p class="note">Finish one, and your record, your skill and your progress will show here.</p>
      <button class="primary" onclick={() => call('show', section === 'daily' ? section : mode)}>
        Play your first game
      </button>
    </div>
  {:else}
    <section class="card" aria-label="Totals">
      <Figures
        figures={{
          Played: whole(totals.played),
          Won: whole(totals.won),
          Lost: whole(totals.lost),
          'Given up': whole(totals.givenUp),
          'Batting average': battingAverage(totals.won, totals.played),
          'Current streak': whole(totals.currentStreak),
          'Best streak': whole(totals.bestStreak),
        }}
      />
    </section>
    {#if report.bound !== null}
      <GuessesCard
        {report}
        bound={report.bound}
        onchoose={(bound) => (choice = { ...choice, section, bound })}
      />
    {/if}
    {#if report.skill.mean !== null}<SkillCard skill={report.skill} />{/if}
    <PastGames {report} onturn={(page) => (choice = { ...choice, section, page })} />
  {/if}

  <DataCard />
{:else}
  <p class="note">Reading your games…</p>
{/if}

<style>
  .empty {
    justify-items: center;
    padding-block: 48px;
    text-align: center;
  }
  h2 {
    font-size: 1.2rem;
  }
</style>
