<script lang="ts">
  const { name }: { name: string } = $props()
</script>

<kbd aria-hidden="true" translate="no">{name}</kbd>

<style>
  kbd {
    flex: none;
    min-width: 1.25rem;
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    border-radius: 0.35rem;
    font: inherit;
    font-size: var(--font-small);
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }
</style>
