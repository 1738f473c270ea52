<!-- @component A purse that holds par. -->
<script lang="ts">
  import Wallet from 'lucide-static/icons/wallet.svg'
  import { t } from '../../shared/messages'
  import type { PuzzleView } from '../../shared/views/puzzles'
  import CoinRow from './CoinRow.svelte'

  interface Props {
    view: PuzzleView
    /** The price of the aimed guess. */
    atRisk?: number
  }
  const { view, atRisk }: Props = $props()
  const { par, score } = $derived(view)
  const left = $derived(par - score)
</script>

<p class="purse" style:--coin="{par > 14 ? 0.85 : par > 6 ? 1.15 : 1.7}rem">
  <Wallet />
  <CoinRow count={par} {left} {atRisk} />
  <b aria-live="polite">
    {left < 0 ? t('puzzles.coins.owed', { count: -left }) : t('puzzles.coins.left', { count: left })}
  </b>
</p>

<style>
  .purse {
    --icon-size: 2rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    justify-content: center;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius) var(--radius) 1.4rem 1.4rem;
    background: var(--violet-tint);
    color: var(--violet);
  }
</style>
