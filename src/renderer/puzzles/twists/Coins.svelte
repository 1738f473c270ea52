<!-- @component A purse that holds par, and what each mistake takes from it. -->
<script lang="ts">
  import Wallet from 'lucide-static/icons/wallet.svg'
  import { t } from '../../../shared/messages'
  import Stage from './Stage.svelte'
  import type { TwistProps } from './twist'

  const props: TwistProps = $props()
  const { level, par, score, steps } = $derived(props.view)
  const left = $derived(par - score)
  /** A toll is shown for the aimed guess, or the last one, or else an example. */
  const toll = $derived(props.aim ?? steps.at(-1)?.guess ?? 3)
</script>

{#snippet price(text: string, count: number)}
  <li>
    {text}
    <span class="coins">
      {#each { length: count }, index (index)}<i></i>{/each}
    </span>
  </li>
{/snippet}

<Stage {...props}>
  {#snippet gauge()}
    <p class={['purse', { full: par > 10 }]}>
      <Wallet />
      <span class="coins">
        {#each { length: par }, index (index)}
          <i class={{ paid: index >= left }} style:--order={index - Math.max(left, 0)}></i>
        {/each}
      </span>
      <b aria-live="polite">
        {left < 0 ? t('puzzles.coins.owed', { count: -left }) : t('puzzles.coins.left', { count: left })}
      </b>
    </p>
  {/snippet}
  {#snippet under()}
    <ul class="row centred plain-list">
      {#if typeof level.prices === 'object'}
        {@render price(t('puzzles.coins.low', { count: level.prices.low }), level.prices.low)}
        {@render price(t('puzzles.coins.high', { count: level.prices.high }), level.prices.high)}
      {:else}
        {@render price(t('puzzles.coins.toll', { guess: toll }), toll)}
      {/if}
    </ul>
  {/snippet}
</Stage>

<style>
  .purse {
    --coin: 1.7rem;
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
  .full {
    --coin: 0.85rem;
  }
  .full .coins {
    max-width: 16.5rem;
  }
  .coins {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    forced-color-adjust: none;
  }
  i {
    position: relative;
    width: var(--coin, 1.1rem);
    aspect-ratio: 1;
    border-radius: 50%;
    outline: 1px dashed var(--edge);
    outline-offset: -2px;
  }
  i:not(.paid) {
    outline: none;
  }
  i::before {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: radial-gradient(closest-side, #ffd75e 58%, #d99400 62% 70%, #f2a900 74%);
    box-shadow: 0 0.08rem #9a6a00;
    content: '';
  }
  .paid::before {
    opacity: 0;
    animation: pay 650ms min(var(--order) * 70ms, 400ms) ease-in backwards;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-4);
    border-radius: 1rem;
    background: var(--gold-tint);
    font-weight: 800;
  }
  @keyframes pay {
    0% {
      opacity: 1;
    }
    35% {
      opacity: 1;
      translate: 0 -1.8rem;
      scale: 0.2 1;
    }
    100% {
      translate: 0 3.5rem;
      scale: 1 1;
    }
  }
</style>
