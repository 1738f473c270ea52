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

<div class="card centred">
  <Badge {icon} large />
  <h2 class="headline">{title}</h2>
  <p>{text}</p>
  {@render children()}
</div>

<style>
  .card {
    padding-block: 3rem;
  }
</style>
