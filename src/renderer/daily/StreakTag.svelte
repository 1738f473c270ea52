<!-- @component A streak or a run, whose flame burns once it has begun. -->
<script lang="ts">
  import Flame from 'lucide-static/icons/flame.svg'
  import type { HTMLAttributes } from 'svelte/elements'

  const { length, children, ...rest }: HTMLAttributes<HTMLElement> & { length: number } = $props()
</script>

{#key length}
  <span class="tag" data-tone={length > 0 ? 'gold' : 'plain'} {...rest}>
    <Flame />
    {@render children?.()}
  </span>
{/key}

<style>
  [data-tone='gold'] {
    --icon-color: var(--flame);
    --icon-fill: var(--gold);
    animation: pop 360ms ease-out;
  }
</style>
