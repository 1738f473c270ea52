<!-- @component An icon on a patch of colour, which is twice as wide as `--badge-size`. -->
<script lang="ts">
  import type { Component } from 'svelte'

  interface Props {
    icon: Component
    tone?: string
    large?: boolean
    /** For a tinted card, or for what is done. */
    solid?: boolean
  }
  const { icon: Icon, tone = 'accent', large = false, solid = false }: Props = $props()
</script>

<span class={{ large, solid }} data-tone={tone}><Icon /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 30%;
    background: var(--tint);
    color: var(--ink);
    font-size: var(--badge-size, var(--font-title));
  }
  .large {
    font-size: var(--font-heading);
  }
  .solid {
    background: var(--solid);
    color: var(--on-solid);
  }
</style>
