<!-- @component A row of coins, of which the last may be paid, or about to be. `--coin` is their size. -->
<script lang="ts">
  interface Props {
    count: number
    left?: number
    atRisk?: number
  }
  const { count, left = count, atRisk = 0 }: Props = $props()
</script>

<span class="coins row tight">
  {#each { length: count }, index (index)}
    <i
      class={{ paid: index >= left, lifted: index < left && index >= left - atRisk }}
      style:--order={index - Math.max(left, 0)}
    ></i>
  {/each}
</span>

<style>
  .coins {
    max-width: 16.5rem;
    forced-color-adjust: none;
  }
  i {
    position: relative;
    width: var(--coin, 1.1rem);
    aspect-ratio: 1;
    border-radius: 50%;
    outline: 1px dashed var(--edge);
    outline-offset: -2px;
    transition: translate var(--brief);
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
  .lifted {
    translate: 0 -30%;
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
