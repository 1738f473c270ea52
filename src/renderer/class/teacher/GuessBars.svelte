<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatList, formatNumber } from '../../../shared/messages/format'
  import type { GuessBar } from '../../../shared/views/class-results'
  import { spanText } from '../../words/numbers'
  import ChartCard from './ChartCard.svelte'

  const { bars, par }: { bars: GuessBar[]; par: number } = $props()

  const highest = $derived(Math.max(1, ...bars.map(({ games }) => games)))
  const tickOf = ({ least, most }: GuessBar): string =>
    most === null ? t('class.bars.more', { least }) : formatNumber(most)
  const itemOf = (bar: GuessBar): string =>
    t('class.bars.item', {
      guesses: bar.most === null ? tickOf(bar) : spanText([bar.least, bar.most]),
      count: bar.games,
    })
  const parText = $derived(t('class.bars.par', { par }))
  const description = $derived(formatList([...bars.filter(({ games }) => games > 0).map(itemOf), parText]))
</script>

<ChartCard title={t('class.bars')} {description}>
  <div class="bars">
    {#each bars as bar (bar.least)}
      <div class="column note" title={itemOf(bar)} data-tone={bar.isInPar ? 'accent' : 'gold'}>
        <div class={['plot', { par: bar.most === par }]}>
          <span style:height="{(100 * bar.games) / highest}%"></span>
          {#if bar.most === par}<b class="label">{parText}</b>{/if}
        </div>
        <b>{tickOf(bar)}</b>
      </div>
    {/each}
  </div>
</ChartCard>

<style>
  .bars {
    display: flex;
  }
  .column {
    flex: 1 1 0;
    text-align: center;
    white-space: nowrap;
  }
  .plot {
    position: relative;
    display: grid;
    align-items: end;
    height: 4.6rem;
    padding: var(--space-5) var(--space-1) 0;
    border-bottom: 0.12rem solid var(--line);
  }
  .par {
    border-right: 0.1rem dashed var(--edge);
  }
  .label {
    position: absolute;
    top: -0.15rem;
    right: 0.3rem;
  }
  span {
    border-radius: 0.25rem 0.25rem 0 0;
    background: var(--solid);
    forced-color-adjust: none;
  }
</style>
