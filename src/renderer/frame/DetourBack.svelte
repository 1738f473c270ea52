<!-- @component The way back from a detour, such as from a lesson to the set that asked for it. -->
<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'
  import { t } from '../../shared/messages'
  import type { Route } from '../../shared/route'
  import { call } from '../client.svelte'

  interface Props {
    back: Route
  }
  const { back }: Props = $props()
</script>

<button class="small" onclick={() => call('show', back)}>
  <ArrowLeft />
  {back.screen === 'class' ? t('class.run.back') : t('retry.back', { screen: t(`screen.${back.screen}`) })}
</button>

<style>
  button {
    align-self: center;
    margin-block: -1.2rem -0.5rem;
    border-color: transparent;
    border-start-start-radius: 0;
    border-start-end-radius: 0;
    background: var(--accent-tint);
    color: var(--accent);
  }
</style>
