<!-- @component A sight on the aimed tile, from which each possible number takes its temperature. -->
<script lang="ts">
  import Crosshair from 'lucide-static/icons/crosshair.svg'
  import Bands from '../../picture/Bands.svelte'
  import Stage from './Stage.svelte'
  import type { TwistProps } from './twist'

  const props: TwistProps = $props()
</script>

<Stage {...props}>
  {#snippet mark(number)}{#if number === props.aim}<span><Crosshair /></span>{/if}{/snippet}
  {#snippet under()}<div><Bands bands={props.view.bands} /></div>{/snippet}
</Stage>

<style>
  span {
    display: flex;
    animation: sight var(--brief) ease-out;
  }
  div {
    margin-block: var(--space-2);
  }
  @keyframes sight {
    from {
      rotate: -90deg;
      scale: 0.4;
    }
  }
</style>
