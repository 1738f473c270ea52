<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { t } from '../../shared/messages'
  import { startNewGame } from '../client.svelte'
  import { takeFocus } from '../focus'

  interface Props extends HTMLButtonAttributes {
    /** Whether it is the next thing to press, and so takes the focus. */
    isNext: boolean
  }
  const { isNext, children, ...rest }: Props = $props()
</script>

<button type="button" data-new-game onclick={startNewGame} {...rest} {@attach takeFocus(isNext)}>
  {#if children}{@render children()}{:else}{t('game.new')}{/if}
</button>
