<!-- @component A purse that holds par. It lifts the coins that the aimed tile's tag would cost. -->
<script lang="ts">
  import Wallet from 'lucide-static/icons/wallet.svg'
  import { t } from '../../shared/messages'
  import CoinRow from './CoinRow.svelte'
  import type { StageState } from './twists/twist'

  const { view, aim }: StageState = $props()
  const { par, score } = $derived(view)
  const left = $derived(par - score)
  const canBeWrong = $derived(!view.ending && view.possible.some((number) => number !== aim))
  const atRisk = $derived(aim && canBeWrong ? view.puzzle.priceTags?.[aim - 1] : 0)
</script>

<p class="purse callout row centred" data-tone="violet" style:--coin="clamp(0.85rem, 9rem / {par}, 1.7rem)">
  <Wallet />
  <CoinRow count={par} {left} {atRisk} />
  <b aria-live="polite">
    {left < 0 ? t('puzzles.coins.owed', { count: -left }) : t('puzzles.coins.left', { count: left })}
  </b>
</p>

<style>
  .purse {
    --icon-size: 2rem;
    border-radius: var(--radius) var(--radius) 1.4rem 1.4rem;
    color: var(--violet);
  }
</style>
