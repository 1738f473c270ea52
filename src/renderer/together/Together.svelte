<script lang="ts">
  import type { TogetherView } from '../../shared/views/together'
  import MatchPage from './MatchPage.svelte'
  import SetupPage from './SetupPage.svelte'

  const { setup, match }: TogetherView = $props()
</script>

{#if match}<MatchPage {match} />{:else}<SetupPage last={setup} />{/if}
