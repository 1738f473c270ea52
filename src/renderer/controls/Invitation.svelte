<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import Badge from './Badge.svelte'

  /** Stands where there is nothing to show yet, and says what will come. */
  interface Props {
    icon: Component
    title: string
    text: string
    children: Snippet
  }
  const { icon, title, text, children }: Props = $props()
</script>

<div class="card">
  <Badge {icon} large />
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
  h2 {
    font-size: var(--font-title);
  }
</style>
