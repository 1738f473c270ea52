<!-- @component Says whose turn it is, for the back of the room. It takes the colour of a `data-tone` round it. -->
<script lang="ts">
  import type { SeatView } from '../../shared/views/together'
  import { ANIMAL_ICONS } from './seats'

  const { seat, text }: { seat: SeatView; text: string } = $props()
  const Animal = $derived(ANIMAL_ICONS[seat.animal])
</script>

<div class="inline loose breakable">
  {#key seat.index}<span class="pop inline"><Animal /></span>{/key}
  <p id="turn" aria-live="polite" aria-atomic="true">{text}</p>
</div>

<style>
  div {
    max-width: 100%;
    padding: var(--space-2) 0.7em;
    border-radius: 1em;
    background: var(--solid);
    color: var(--on-solid);
    font-size: clamp(var(--font-title), 4.2cqi, var(--font-display));
    font-weight: 900;
    line-height: 1.1;
  }
  span {
    --icon-size: 1.4em;
  }
</style>
