<!-- @component A row with a tile for each pupil. A group with no tone is drawn as empty places. -->
<script lang="ts">
  const { groups }: { groups: { tone?: string; size: number }[] } = $props()

  /** Beyond so many, tiles would be slivers, so each group is one bar. */
  const MOST_TILES = 48
  const tiles = $derived(
    groups.reduce((sum, { size }) => sum + size, 0) > MOST_TILES
      ? groups
      : groups.flatMap(({ tone, size }) => Array.from({ length: size }, () => ({ tone, size: 1 }))),
  )
</script>

<div>
  {#each tiles as { tone, size }, place (place)}<span data-tone={tone} style:--size={size}></span>{/each}
</div>

<style>
  div {
    display: flex;
    gap: min(var(--space-1), 0.4cqi);
  }
  span {
    flex: var(--size) 1 0;
    max-width: calc(var(--size) * 3rem);
    height: 1.45rem;
    border-radius: 0.5rem;
    background: var(--solid, var(--sunken));
    box-shadow: inset 0 0 0 1px var(--solid, var(--line));
    forced-color-adjust: none;
  }
</style>
