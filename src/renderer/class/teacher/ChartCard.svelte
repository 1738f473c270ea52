<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** What the chart shows, for those who cannot see it. */
    description: string
    children: Snippet
  }
  const { title, description, children }: Props = $props()
</script>

<section class="card tight">
  <h3>{title}</h3>
  <div dir="ltr" role="img" aria-label={description}>{@render children()}</div>
</section>

<style>
  .card {
    padding-block: var(--space-3);
    background: var(--page);
    box-shadow: none;
  }
</style>
