<script lang="ts">
  import TrendingUp from 'lucide-static/icons/trending-up.svg'
  import { classTitleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { formatTime } from '../../../shared/messages/format'
  import type { ClassListing } from '../../../shared/views/class-results'
  import { showPage } from '../show-page'
  import SetItem from './SetItem.svelte'

  const { listing }: { listing: ClassListing } = $props()
  const { id, pupils, sets } = $derived(listing)
  const heading = $props.id()

  const LATEST_SETS = 3
  let showsAll = $state(false)
</script>

<section class="card snug">
  <div class="row">
    <h2 class="headline breakable" id={heading}><bdi>{classTitleOf(listing)}</bdi></h2>
    <p class="note">{t('class.set.pupils', { count: pupils })}</p>
    <button class="small far" aria-describedby={heading} onclick={() => showPage({ kind: 'class', id })}>
      <TrendingUp />
      {t('class.progress')}
    </button>
  </div>
  <ul class="plain-list">
    {#each showsAll ? sets : sets.slice(0, LATEST_SETS) as { set, madeAt, handedIn, expected } (set.code)}
      <SetItem
        {set}
        fact={formatTime(madeAt, { dateStyle: 'medium' })}
        state={handedIn > 0 && t('class.set.handedIn', { count: handedIn, pupils: expected })}
      />
    {/each}
  </ul>
  {#if !showsAll && sets.length > LATEST_SETS}
    <button class="link" onclick={() => (showsAll = true)}>
      {t('class.sets.all', { count: sets.length })}
    </button>
  {/if}
</section>

<style>
  .card {
    padding-inline: min(var(--space-3), 2vw);
  }
  .row,
  .link {
    margin-inline: var(--space-3);
  }
  .link {
    justify-self: start;
  }
</style>
