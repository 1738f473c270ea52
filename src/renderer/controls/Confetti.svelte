<script lang="ts">
  interface Props {
    /** Lets the pieces burst from the middle. */
    celebrate: boolean
  }
  const { celebrate }: Props = $props()

  const COLOURS = ['--accent', '--gold', '--violet', '--gold', '--flame']
  const IN_A_ROW = 8
  /** Where each piece comes to rest, in percent: in two ragged rows, clear of the stars. */
  const PIECES = Array.from({ length: 2 * IN_A_ROW }, (_, index) => ({
    across: 9 + 12 * (index % IN_A_ROW),
    down: (index < IN_A_ROW ? 7 : 80) + ((index * 8 + 4) % 13),
  }))
</script>

<div class={{ celebrate }} aria-hidden="true">
  {#each PIECES as { across, down }, index (index)}
    <span
      style:left="{across}%"
      style:top="{down}%"
      style:rotate="{index * 67}deg"
      style:background="var({COLOURS[index % COLOURS.length]})"
    ></span>
  {/each}
</div>

<style>
  div,
  span {
    position: absolute;
  }
  div {
    inset: 0;
    pointer-events: none;
  }
  span {
    width: 0.55rem;
    height: 0.27rem;
    border-radius: 0.2rem;
  }
  .celebrate span {
    animation: burst 700ms cubic-bezier(0.1, 1.3, 0.4, 1);
  }
  @keyframes burst {
    from {
      top: 45%;
      left: 50%;
      rotate: -200deg;
    }
  }
</style>
