<script lang="ts">
  import Bar from '../coach/Bar.svelte'
  import Dialog from '../controls/Dialog.svelte'

  interface Props {
    onclose: () => void
  }
  const { onclose }: Props = $props()

  const HALVINGS = Array.from({ length: 10 }, (_, guesses) => Math.floor(1000 / 2 ** guesses))
</script>

<Dialog title="How to play" wide {onclose}>
  <p>
    The computer picks a whole number, and you find it in as few guesses as you can. Type a guess and press
    Enter.
  </p>
  <ul>
    <li><b>HiLo</b> tells you whether your guess is low or high.</li>
    <li>
      <b>Higher/Lower</b> is a chat that tells you whether the number is higher or lower. Enter 0 to quit.
    </li>
    <li><b>Hot/Cold</b> tells you how far off you are, but not which way, and your guesses are limited.</li>
    <li><b>Daily</b> is one game of Hot/Cold a day, with the same number for everyone.</li>
    <li><b>You Choose</b> turns it round: you think of the number and the computer finds it.</li>
  </ul>

  <h3>Why ten guesses find 1 of 1000</h3>
  <p>
    Guess the middle of what is left. If you miss, the reply rules out one side, so at most half the numbers
    remain. After nine misses only one is left, and the tenth guess must be right. This is called binary
    search. Twice as many numbers cost only one more guess: a million need 20, and a billion 30.
  </p>
  <ol class="plain-list halvings" aria-label="Numbers left before each guess">
    {#each HALVINGS as left, index (left)}
      <li class="note">
        <span>Guess {index + 1}</span>
        <Bar scale={[1, 1000]} spans={[[1, left]]} marks={[]} />
        <span>{left} to pick from</span>
      </li>
    {/each}
  </ol>

  <h3>Why the middle is not the best opening in Hot/Cold</h3>
  <p>
    A reply gives a distance, so it usually leaves two groups of numbers, one on each side of your guess. Open
    1 to 50 with 25 and hear “very cold”, and the number is in 12 to 16 or in 34 to 38. You still have to find
    out which side.
  </p>
  <Bar
    scale={[1, 50]}
    spans={[
      [12, 16],
      [34, 38],
    ]}
    marks={[25]}
  />
  <p>
    Open nearer an end, and the far replies have room on one side only. After 15, “extremely cold” leaves just
    1 and 29 to 35, and “icy” leaves one unbroken run, 36 to 50, which is easy to sort from its edge. The best
    openings are 15 and 36: after either, four guesses in all are always enough. After 25 they may not be.
  </p>
  <Bar scale={[1, 50]} spans={[[36, 50]]} marks={[15]} />

  <h3>The coach</h3>
  <p>
    <b>Hint</b> gives a best guess, but a hinted game sets no personal best and no skill figure. After each
    game the review splits your result into your choices and your luck, and <b>Retry</b> lets you practise any
    position that could have gone better. For a game with no luck at all, turn on the <b>Devious chooser</b>.
  </p>
</Dialog>

<style>
  ul {
    padding-inline-start: 20px;
  }
  .halvings {
    display: grid;
    grid-template-columns: auto minmax(40px, 1fr) auto;
    gap: 3px 12px;
  }
  .halvings li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
</style>
