<script lang="ts">
  import type { BandView } from '../../shared/views/play'
  import { distanceText, REPLY_SYMBOLS, REPLY_WORDS } from '../words/replies'

  interface Props {
    bands: readonly BandView[]
  }
  const { bands }: Props = $props()
</script>

<ul class="plain-list" aria-label="How far off each reply means">
  {#each bands as band (band.band)}
    <li>
      <span class="swatch" data-reply={band.band} aria-hidden="true">{REPLY_SYMBOLS[band.band]}</span>
      <span>{REPLY_WORDS[band.band]} <span class="distance">{distanceText(band)} away</span></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(145px, 23%), 1fr));
    gap: 6px 8px;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  li {
    display: flex;
    gap: 7px;
    align-items: start;
  }
  .swatch {
    flex: none;
    width: 42px;
    padding: 6px 0;
    border: 1px solid transparent;
    border-radius: 6px;
    font-size: 0.56rem;
    text-align: center;
  }
  .distance {
    display: block;
    color: var(--muted);
  }
</style>
