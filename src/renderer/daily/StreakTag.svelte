<!-- @component A streak or a run, whose flame burns once it has begun. -->
<script lang="ts">
  import Flame from 'lucide-static/icons/flame.svg'
  import type { HTMLAttributes } from 'svelte/elements'

  const {
    length,
    large,
    children,
    ...rest
  }: HTMLAttributes<HTMLElement> & { length: number; large?: boolean } = $props()
</script>

{#key length}
  <span
    class={['tag', { pop: length > 0 }]}
    data-tone={length > 0 ? 'gold' : 'plain'}
    style:font-size={large ? 'var(--font-title)' : undefined}
    {...rest}
  >
    <Flame />
    {@render children?.()}
  </span>
{/key}

<style>
  [data-tone='gold'] {
    --icon-color: var(--flame);
    --icon-fill: var(--gold);
  }
</style>
