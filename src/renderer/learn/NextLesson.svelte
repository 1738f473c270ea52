<script lang="ts">
  import { LESSONS } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import WelcomeCard from '../games/WelcomeCard.svelte'
  import { openLesson } from './open-lesson'

  const offer = fetched(async (send) => (await send('nextLesson')) ?? ('practise' as const))
  // The first lesson stands in until the answer comes, so that the card is there from the first frame.
  const next = $derived(offer.current ?? LESSONS[0])
</script>

{#if offer.hasFailed}
  <div class="card"><Loaded from={offer} /></div>
{:else}
  <WelcomeCard
    title={t(next === LESSONS[0] ? 'learn.welcome.first' : 'learn.welcome.more')}
    text={t(`learn.${next}.blurb`)}
    action={t(`learn.${next}.title`)}
    tone="accent"
    onclick={() => openLesson(next)}
  >
    {#each [1, 2, 3, 4, 5, 6] as tile (tile)}
      <span class={{ fallen: tile < 4, turned: tile === 4 }}>{tile < 4 ? '' : formatNumber(tile)}</span>
    {/each}
  </WelcomeCard>
{/if}

<style>
  span {
    display: grid;
    place-items: center;
    width: 1.8rem;
    height: 2.5rem;
    border-radius: 0.5rem;
    background: var(--card);
    color: var(--text);
    font-weight: 800;
  }
  .fallen {
    opacity: 0.45;
    scale: 0.82;
  }
  .turned {
    background: var(--accent);
    color: var(--on-accent);
    rotate: -5deg;
    translate: 0 -0.5rem;
  }
</style>
