<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import Badge from './Badge.svelte'

  /** Stands where there is nothing to show yet, and says what will come. */
  interface Props {
    icon: Component
    title: string
    text: string
    /** Takes the height that its column has left. */
    fill?: boolean
    children: Snippet
  }
  const { icon, title, text, fill, children }: Props = $props()
</script>

<div class="card centred" style:flex={fill ? 1 : undefined}>
  <Badge {icon} large />
  <h2 class="headline">{title}</h2>
  <p>{text}</p>
  {@render children()}
</div>

<style>
  .card {
    align-content: center;
    padding-block: 3rem;
  }
</style>
