<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { t } from '../../shared/messages'

  interface Props extends HTMLButtonAttributes {
    /** What a hint would cost. Null once it is free. */
    cost: string | null
  }
  const { cost, ...rest }: Props = $props()
</script>

{#if cost}<p id="hint-cost" class="note">{cost}</p>{/if}
<button aria-describedby={cost && 'hint-cost'} {...rest}><Lightbulb />{t('game.hint')}</button>

<style>
  p {
    display: var(--hint-cost, block);
    max-width: 11rem;
    line-height: 1.15;
    text-align: end;
    text-wrap: balance;
  }
</style>
