<script lang="ts">
  import type { PerfectPlay } from '../../shared/views/coach'
  import type { StatisticsView } from '../../shared/views/statistics'
  import { call } from '../client.svelte'
  import { NO_COACH } from '../words/hint'
  import { hundredths, spanText, whole } from '../words/numbers'
  import Chart from './Chart.svelte'
  import Figures from './Figures.svelte'
  import Trend from './Trend.svelte'

  interface Props {
    report: StatisticsView
    bound: number
    onchoose: (bound: number) => void
  }
  const { report, bound, onchoose }: Props = $props()
  const { mode, section, guesses } = $derived(report)

  /** Undefined while the coach works it out, which the rest of the screen does not wait for. */
  let perfect = $state.raw<PerfectPlay | null>()
  const shownBound = $derived(bound)
  $effect(() => {
    let isCurrent = true
    perfect = undefined
    void call('perfectPlay', { mode, bound: shownBound }).then((answer) => isCurrent && (perfect = answer))
    return () => (isCurrent = false)
  })

  // The Devious chooser holds even perfect play to par.
  const perfectMean = $derived(section.startsWith('devious') ? perfect?.par : perfect?.mean)
  const shown = (figure: number | null | undefined, format: (figure: number) => string): string =>
    typeof figure === 'number' ? format(figure) : '–'
</script>

<section class="card">
  <div class="row spread">
    <h2>Guesses in the games you won</h2>
    <div class="row">
      <label for="statistics-bound">Upper bound</label>
      <select
        id="statistics-bound"
        value={bound}
        onchange={({ currentTarget }) => onchoose(Number(currentTarget.value))}
      >
        {#each report.bounds as option (option)}<option value={option}>{whole(option)}</option>{/each}
      </select>
    </div>
  </div>
  <Figures
    figures={{
      'Fewest guesses': shown(guesses.fewest, whole),
      'Mean guesses': shown(guesses.mean, hundredths),
      'Perfect play’s mean': shown(perfectMean, hundredths),
      Par: shown(perfect?.par, whole),
    }}
  />
  {#if perfect === null}<p class="note">{NO_COACH}</p>{/if}
  {#if guesses.mean !== null}
    <div class="columns">
      <Chart
        title="How many guesses it took"
        shape="bars"
        xLabel="Guesses"
        yLabel="Games"
        points={guesses.histogram.map(({ from, to, games }) => ({
          tick: from === to ? whole(from) : `${whole(from)}–${whole(to)}`,
          name: spanText([from, to]),
          value: games,
          text: whole(games),
        }))}
      />
      <Trend
        measure="Guesses"
        trend={guesses.trend}
        reference={perfectMean === undefined ? undefined : { label: 'perfect play', value: perfectMean }}
      />
    </div>
  {/if}
</section>
