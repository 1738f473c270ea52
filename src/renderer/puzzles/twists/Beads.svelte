<!-- @component The numbers in play, closed up into a string of beads. -->
<script module lang="ts">
  import { t } from '../../../shared/messages'
  import type { StageState } from './twist'

  export { gauge }
</script>

{#snippet gauge({ view, aim }: StageState)}
  <p class="note stack tight centred">
    <span class="beads row tight" dir="ltr" aria-hidden="true">
      {#each view.puzzle.among ?? [] as number (number)}
        <i class={{ gone: !view.possible.includes(number), aimed: number === aim }}></i>
      {/each}
    </span>
    <b>{t('picture.numbersLeft', { count: view.possible.length })}</b>
  </p>
{/snippet}

<style>
  .beads {
    padding: var(--space-1);
    forced-color-adjust: none;
  }
  i {
    width: 1.1rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--accent);
    transition: var(--brief);
  }
  .beads:has(:nth-child(16)) i {
    width: 0.65rem;
  }
  .gone {
    background: var(--edge);
    scale: 0.35;
  }
  .aimed:not(.gone) {
    background: var(--gold);
    translate: 0 -0.3rem;
  }
</style>
