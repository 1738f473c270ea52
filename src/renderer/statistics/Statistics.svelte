<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { StatisticsPage } from '../../shared/route'
  import type { Section } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import Choice from '../controls/Choice.svelte'
  import Invitation from '../controls/Invitation.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { SIDEBAR } from '../frame/screens'
  import { withProgress } from '../progress'
  import { battingAverage } from '../words/numbers'
  import Figures from './Figures.svelte'
  import GuessesCard from './GuessesCard.svelte'
  import PastGames from './PastGames.svelte'
  import PuzzleStars from './PuzzleStars.svelte'
  import StrategyCard from './StrategyCard.svelte'
  import SkillCard from './SkillCard.svelte'

  const { page }: { page: StatisticsPage } = $props()

  function nameOf(section: Section): string {
    const hasOwnName = section === 'devious-hilo' || section === 'devious-hot-cold' || section === 'liar-hilo'
    return t(hasOwnName ? `statistics.section.${section}` : `screen.${section}`)
  }

  const { filter, review } = $derived(page)
  const statistics = fetched((send) => withProgress(send('statistics', filter)), { live: true })

  function show(changes: Partial<StatisticsPage['filter']>, review: string | null = null): Promise<void> {
    const shown = { ...page, filter: { ...filter, ...changes }, review }
    return call('show', { screen: 'statistics', page: shown })
  }
</script>

<h1>{t('statistics.title', { name: app.view.player.label })}</h1>

<PuzzleStars />

<Loaded from={statistics} waiting={t('statistics.reading')}>
  {#snippet children(report)}
    {const { section, screen, totals, uncounted } = $derived(report)}
    <Choice
      label={t('statistics.game')}
      options={report.sections}
      {nameOf}
      value={section}
      onchoose={(next) => show({ section: next, bound: null, page: 0 })}
    />

    {#if report.games.length === 0}
      <Invitation
        icon={SIDEBAR[screen].icon}
        title={t('statistics.empty.title', { game: nameOf(section) })}
        text={t('statistics.empty.text')}
      >
        <button class="primary large" onclick={() => call('show', screen)}>
          {t('statistics.empty.play')}
        </button>
      </Invitation>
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
        {#each ['picked', 'later'] as const as reason (reason)}
          {const count = $derived(uncounted[reason])}
          {#if count > 0}<p class="note row centred">{t(`statistics.uncounted.${reason}`, { count })}</p>{/if}
        {/each}
      </section>
      {#if report.strategy}<StrategyCard strategy={report.strategy} />{/if}
      {#if report.bound !== null}
        <GuessesCard {report} bound={report.bound} onchoose={(bound) => show({ section, bound })} />
      {/if}
      {#if report.skill.mean !== null}<SkillCard skill={report.skill} />{/if}
      <PastGames
        {report}
        {review}
        onturn={(page) => show({ section, page })}
        onreview={(game) => show({}, game)}
      />
    {/if}
  {/snippet}
</Loaded>
