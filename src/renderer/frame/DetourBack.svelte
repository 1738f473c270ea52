<!-- @component The way back from a detour, such as from a lesson to the set that asked for it. -->
<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'
  import { t } from '../../shared/messages'
  import type { Route } from '../../shared/route'
  import { call } from '../client.svelte'

  const { back }: { back: Route } = $props()
</script>

<div class="row tight centred">
  <button class="small tinted" data-tone="accent" onclick={() => call('show', back)}>
    <ArrowLeft />
    {back.screen === 'class' ? t('class.run.back') : t('retry.back', { screen: t(`screen.${back.screen}`) })}
  </button>
  {#if back.screen === 'class'}
    {#await import('../class/pupil/LeaveSet.svelte') then { default: LeaveSet }}<LeaveSet
        page={back.page}
      />{/await}
  {/if}
</div>

<style>
  div {
    margin-block: calc(-1 * var(--page-top)) -0.5rem;
  }
  /* Here a page's title reaches under it. */
  @container page (width < 38rem) {
    div {
      margin-bottom: 0;
    }
  }
  button {
    border-start-start-radius: 0;
    border-start-end-radius: 0;
  }
</style>
