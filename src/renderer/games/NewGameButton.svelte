<script lang="ts">
  import type { Component } from 'svelte'
  import { t } from '../../shared/messages'
  import { takeFocus } from '../focus'
  import { startNewGame } from '../client.svelte'

  interface Props {
    label?: string
    icon?: Component
    /** Whether it is the next thing to press, and so takes the focus. */
    isNext?: boolean
    primary?: boolean
    large?: boolean
  }
  const { label, icon: Icon, isNext = false, primary = false, large = false }: Props = $props()
</script>

<button
  type="button"
  data-new-game
  class={{ primary, large }}
  onclick={startNewGame}
  {@attach takeFocus(isNext)}
>
  {#if Icon}<Icon />{/if}{label ?? t('game.new')}
</button>
