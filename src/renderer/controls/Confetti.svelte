<script lang="ts">
  interface Props {
    /** Lets the pieces burst from the middle. */
    celebrate: boolean
  }
  const { celebrate }: Props = $props()

  const COLOURS = ['--accent', '--gold', '--violet', '--gold', '--flame']
  /** Where each piece comes to rest, in percent across and down, clear of the stars. */
  const PIECES = [
    [10, 11],
    [21, 19],
    [33, 8],
    [45, 15],
    [58, 7],
    [70, 16],
    [82, 8],
    [91, 19],
    [9, 80],
    [19, 90],
    [32, 85],
    [46, 92],
    [60, 87],
    [73, 92],
    [84, 83],
    [93, 90],
  ]
</script>

<div class={{ celebrate }} aria-hidden="true">
  {#each PIECES as [across, down], index (index)}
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
