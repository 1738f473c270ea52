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
    gap: 0.3rem 0.6rem;
    align-items: center;
    min-height: 2.35rem;
    padding: 0.2rem min(1.2rem, 4vw);
    border-radius: var(--radius);
    background: var(--tint, var(--sunken));
    font-size: var(--small);
    font-weight: 700;
  }
  div > :global(:first-child) {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
