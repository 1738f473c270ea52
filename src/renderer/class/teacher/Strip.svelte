<!-- @component A band across the page, for news and questions. Its first child takes the spare room. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    tone?: string
    children: Snippet
  }
  const { tone, children }: Props = $props()
</script>

<div data-tone={tone}>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    min-height: 2.35rem;
    padding: var(--space-1) min(var(--space-5), 4vw);
    border-radius: var(--radius);
    background: var(--tint, var(--sunken));
    font-size: var(--font-small);
    font-weight: 700;
  }
  div > :global(:first-child) {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
