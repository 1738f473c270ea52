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

<p class="purse callout row centred" style:--coin="clamp(0.85rem, 9rem / {par}, 1.7rem)">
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
    background: var(--violet-tint);
    color: var(--violet);
  }
</style>
