<!-- @component Offers one thing that the player has not yet met. -->
<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import { t } from '../../shared/messages'
  import { levelId } from '../../shared/puzzles'
  import type { Challenge } from '../../shared/views/statistics'
  import { call } from '../client.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { startHiLo } from '../games/start-hilo'
  import { levelName, openPuzzle } from '../puzzles/open-puzzle'

  const answer = fetched((send) => send('nextChallenge'))

  function offerOf(challenge: Challenge): { text: string; take: () => Promise<void> } {
    if (challenge.kind === 'hot-cold')
      return { text: t('challenge.hot-cold'), take: () => call('show', 'hot-cold') }
    if (challenge.kind === 'puzzle') {
      const { level } = challenge
      return {
        text: t('challenge.puzzle', { level: levelName(level) }),
        take: () => openPuzzle(levelId(level)),
      }
    }
    const { kind, bound, chooser } = challenge
    return {
      text: kind === 'larger' ? t('challenge.larger', { bound }) : t(`challenge.${kind}`),
      take: () => startHiLo(bound, chooser),
    }
  }
</script>

<Loaded from={answer}>
  {#snippet children(challenge)}
    {#if challenge}
      {const { text, take } = $derived(offerOf(challenge))}
      <button class="small tinted" data-tone="violet" onclick={take}>{text}<ArrowRight /></button>
    {/if}
  {/snippet}
</Loaded>
