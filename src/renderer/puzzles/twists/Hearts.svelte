<!-- @component Hearts, which break in two. -->
<script module lang="ts">
  import Heart from 'lucide-static/icons/heart.svg'
  import HeartCrack from 'lucide-static/icons/heart-crack.svg'
  import { t } from '../../../shared/messages'
  import type { StageState } from './twist'

  export { gauge }
</script>

{#snippet gauge({ view }: StageState)}
  {const hearts = $derived(view.puzzle.hearts ?? 0)}
  {const left = $derived(hearts - view.steps.filter(({ reply }) => reply === 'high').length)}
  <p class="inline tight" aria-live="polite">
    <span class="visually-hidden">{t('puzzles.hearts.left', { count: left })}</span>
    {#each { length: hearts }, index (index)}
      <span class="place inline" aria-hidden="true">
        {#if index < left}
          <span class={['whole', { last: left === 1 }]}><Heart /></span>
        {:else}
          <HeartCrack /><span class="half"><Heart /></span><span class="half other"><Heart /></span>
        {/if}
      </span>
    {/each}
  </p>
{/snippet}

<style>
  p {
    font-size: var(--font-display);
  }
  .place {
    --icon-line: 1.6;
    position: relative;
    color: var(--edge);
  }
  .whole,
  .half {
    --icon-fill: currentColor;
    display: flex;
    color: var(--red);
  }
  .last {
    animation: beat 450ms 400ms 2;
  }
  .half {
    --side: -1;
    position: absolute;
    opacity: 0;
    clip-path: polygon(0 0, 50% 0, 42% 38%, 58% 52%, 45% 70%, 50% 100%, 0 100%);
    transform-origin: bottom;
    animation: break 800ms ease-in;
  }
  .other {
    --side: 1;
    clip-path: polygon(100% 0, 50% 0, 42% 38%, 58% 52%, 45% 70%, 50% 100%, 100% 100%);
  }
  @keyframes beat {
    40% {
      scale: 1.15;
    }
  }
  @keyframes break {
    0% {
      opacity: 1;
    }
    35% {
      opacity: 1;
      rotate: calc(var(--side) * 14deg);
      translate: 0 0;
    }
    100% {
      rotate: calc(var(--side) * 45deg);
      translate: calc(var(--side) * 0.3em) 0.9em;
    }
  }
</style>
