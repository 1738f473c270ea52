<script lang="ts">
  import { t } from '../../shared/messages'
  import type { BandView } from '../../shared/views/play'
  import { distanceText, fullReply } from '../words/replies'
  import Heat from './Heat.svelte'

  const { bands }: { bands: readonly BandView[] } = $props()
</script>

<ul class="plain-list" aria-label={t('picture.bands')}>
  {#each bands as band (band.band)}
    <li class="inline">
      <span class="swatch inline centred" data-reply={band.band}><Heat reply={band.band} /></span>
      <span>
        <b>{fullReply(band.band)}</b><br />
        <span class="muted">{t('reply.away', { distance: distanceText(band) })}</span>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: var(--space-2) var(--space-3);
    font-size: var(--font-small);
    line-height: 1.1;
  }
  .swatch {
    --heat-size: 0.7rem;
    flex: none;
    width: 3rem;
    height: 1.6rem;
    border: 1px solid transparent;
    border-radius: 0.45rem;
  }
  @container page (width < 44rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 11rem), 1fr));
    }
  }
</style>
