<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { StatisticsView } from '../../shared/views/statistics'
  import Menu from '../controls/Menu.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { hundredths, spanText } from '../words/numbers'
  import Chart from './Chart.svelte'
  import Figures from './Figures.svelte'
  import Trend from './Trend.svelte'

  interface Props {
    report: StatisticsView
    bound: number
    onchoose: (bound: number) => void
  }
  const { report, bound, onchoose }: Props = $props()
  const { mode, chooser, guesses } = $derived(report)

  // Derived, so that another page of past games does not ask again.
  const shownBound = $derived(bound)
  // Asked apart from the report, so that the rest of the screen does not wait for the coach.
  const answer = fetched((send) => send('perfectPlay', { mode, chooser, bound: shownBound }))
  const perfect = $derived(answer.current)

  const shown = (figure: number | null | undefined, format: (figure: number) => string): string =>
    typeof figure === 'number' ? format(figure) : '–'
</script>

<section class="card">
  <div class="row spread">
    <h2>{t('statistics.guesses.title')}</h2>
    <Menu label={t('bound.label')} options={report.bounds} value={bound} {onchoose} />
  </div>
  <Figures
    figures={[
      [t('statistics.guesses.fewest'), shown(guesses.fewest, formatNumber)],
      [t('statistics.guesses.mean'), shown(guesses.mean, hundredths)],
      ...(perfect?.mean === null
        ? []
        : [[t('statistics.guesses.perfect'), shown(perfect?.mean, hundredths)] as const]),
      [t('statistics.guesses.par'), shown(perfect?.par, formatNumber)],
    ]}
  />
  <Loaded from={answer} />
  {#if guesses.mean !== null}
    <div class="columns">
      <Chart
        title={t('statistics.guesses.histogram')}
        shape="bars"
        xLabel={t('statistics.heading.guesses')}
        yLabel={t('statistics.heading.games')}
        points={guesses.histogram.map(({ from, to, games }) => ({
          tick: from === to ? formatNumber(from) : `${formatNumber(from)}–${formatNumber(to)}`,
          name: spanText([from, to]),
          value: games,
          isWeak: from > (perfect?.par ?? Infinity),
          text: formatNumber(games),
        }))}
      />
      <Trend
        title={t('statistics.guesses.trend')}
        yLabel={t('statistics.heading.guesses')}
        trend={guesses.trend}
        reference={perfect?.mean ?? undefined}
      />
    </div>
  {/if}
</section>
