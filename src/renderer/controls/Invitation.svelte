<script lang="ts">
  import type { Component, Snippet } from 'svelte'

  /** Stands where there is nothing to show yet, and says what will come. */
  interface Props {
    icon: Component
    title: string
    text: string
    children: Snippet
  }
  const { icon: Icon, title, text, children }: Props = $props()
</script>

<div class="card">
  <span><Icon /></span>
  <h2>{title}</h2>
  <p>{text}</p>
  {@render children()}
</div>

<style>
  .card {
    justify-items: center;
    padding-block: 3rem;
    text-align: center;
  }
  span {
    display: grid;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--accent-tint);
    color: var(--accent);
    font-size: var(--font-heading);
  }
  h2 {
    font-size: var(--font-title);
  }
</style>
