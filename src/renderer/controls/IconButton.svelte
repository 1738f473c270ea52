<script lang="ts">
  import type { Component } from 'svelte'

  const { label, icon: Icon, onclick }: { label: string; icon: Component; onclick: () => void } = $props()
</script>

<button class="quiet" aria-label={label} title={label} {onclick}><Icon /></button>
