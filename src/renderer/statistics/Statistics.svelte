<script lang="ts">
  import type { Argument } from '../../shared/contract'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { StatisticsView } from '../../shared/views/statistics'
  import type { Section } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import Choice from '../controls/Choice.svelte'
  import DataCard from '../data/DataCard.svelte'
  import { takeFocus } from '../focus'
  import { battingAverage } from '../words/numbers'
  import Figures from './Figures.svelte'
  import GuessesCard from './GuessesCard.svelte'
  import PastGames from './PastGames.svelte'
  import SkillCard from './SkillCard.svelte'

  const SECTION_NAMES: Record<Section, string> = $derived({
    hilo: t('screen.hilo'),
    'higher-lower': t('screen.higher-lower'),
    'hot-cold': t('screen.hot-cold'),
    daily: t('screen.daily'),
    'devious-hilo': t('statistics.section.devious-hilo'),
    'devious-hot-cold': t('statistics.section.devious-hot-cold'),
  })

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
  {t('statistics.title', { name: app.view.player.label })}
</h1>

{#if report}
  {const { section, mode, totals } = $derived(report)}
  <Choice
    label={t('statistics.game')}
    options={report.sections}
    names={SECTION_NAMES}
    value={section}
    onchoose={(next) => (choice = { section: next, bound: null, page: 0 })}
  />

  {#if report.games.length === 0}
    <div class="card empty">
      <h2>{t('statistics.empty.title', { game: SECTION_NAMES[section] })}</h2>
      <p class="note">{t('statistics.empty.text')}</p>
      <button class="primary" onclick={() => call('show', section === 'daily' ? section : mode)}>
        {t('statistics.empty.play')}
      </button>
    </div>
  {:else}
    <section class="card" aria-label={t('statistics.totals')}>
      <Figures
        figures={[
          [t('statistics.played'), formatNumber(totals.played)],
          [t('statistics.won'), formatNumber(totals.won)],
          [t('statistics.lost'), formatNumber(totals.lost)],
          [t('statistics.givenUp'), formatNumber(totals.givenUp)],
          [t('statistics.battingAverage'), battingAverage(totals.won, totals.played)],
          [t('statistics.currentStreak'), formatNumber(totals.currentStreak)],
          [t('statistics.bestStreak'), formatNumber(totals.bestStreak)],
        ]}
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
  <p class="note">{t('statistics.reading')}</p>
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
