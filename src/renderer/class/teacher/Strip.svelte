<!-- @component A band across the page, for news and questions. Its first child takes the spare room. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { tone, children }: { tone?: string; children: Snippet } = $props()
</script>

<div class="row stretch-first callout" data-tone={tone}>{@render children()}</div>

<style>
  div {
    min-height: 2.35rem;
    padding: var(--space-2) min(var(--space-5), 4vw);
    font-size: var(--font-small);
    font-weight: 700;
  }
  [data-tone] {
    padding-block: var(--space-3);
  }
</style>
