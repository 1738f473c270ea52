<script lang="ts">
  import { LESSONS } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import WelcomeCard from '../games/WelcomeCard.svelte'
  import type { TileFace } from '../picture/Tile.svelte'
  import TileBoard from '../picture/TileBoard.svelte'
  import { openLesson } from './open-lesson'

  const offer = fetched(async (send) => (await send('nextLesson')) ?? ('practise' as const))
  // The first lesson stands in until the answer comes, so that the card is there from the first frame.
  const next = $derived(offer.current ?? LESSONS[0])

  /** The picture: 3 has been turned over, and is low. */
  function faceOf(tile: number): TileFace {
    if (tile === 3) return { look: 'tried', reply: 'low' }
    return { look: tile < 3 ? 'ruled-out' : 'possible' }
  }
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
    <TileBoard range={[1, 6]} columns={3} {faceOf} />
  </WelcomeCard>
{/if}
