<script lang="ts">
  import type { Measure } from '../../shared/vocabulary'

  interface Props {
    measure: Measure
  }
  const { measure }: Props = $props()
</script>

<div>
  {#if measure === 'average'}
    <p class="note">Figures are rounded to two decimals, so a total can be off in its last digit.</p>
  {/if}
  <details>
    <summary>How is this worked out?</summary>
    <div class="stack">
      {#if measure === 'average'}
        <p>
          The coach has solved the game. It sees only the replies, as you do, and knows how many guesses
          <b>perfect play</b> needs on average from any position.
        </p>
        <p>
          A guess’s <b>cost</b> is how much it adds to that average, from 0 to 1. It is fixed before the reply
          comes, so it is all yours. Its <b>luck</b> is how much better (+) or worse (−) the reply was than you
          could expect.
        </p>
        <p>
          A cost of 0 is <b>Best</b>, and several guesses can tie for it. Up to 0.1 is <b>Good</b>, up to 0.4
          is
          <b>Loose</b>, and more is <b>Costly</b>.
        </p>
      {:else}
        <p>
          The Devious chooser always gives the hardest true reply, so there is no luck. A guess is <b>Best</b>
          if it keeps the most guesses you could need as low as it can be. Otherwise it is <b>Costly</b> and loses
          one whole guess.
        </p>
      {/if}
      <p>A <b>Wasted</b> guess could not win, and its reply was known in advance.</p>
      <p>
        <b>Skill</b> is 100 × (1 − the mean cost), leaving out a last guess that had only one number to pick.
        <b>Par</b> is the fewest guesses that are sure to find any number.
      </p>
    </div>
  </details>
</div>

<style>
  details {
    margin-top: 4px;
  }
  .stack {
    gap: 6px;
    font-size: 0.93rem;
  }
</style>
