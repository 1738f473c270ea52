<!-- @component The end of a round, or of the match. -->
<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import Crown from 'lucide-static/icons/crown.svg'
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import { t } from '../../shared/messages'
  import type { MatchView } from '../../shared/views/together'
  import { call } from '../client.svelte'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import { takeFocus } from '../focus'
  import Bomb from './Bomb.svelte'
  import { namesOf, replyText } from './lines'
  import NumbersLeft from './NumbersLeft.svelte'
  import { ANIMAL_ICONS, nameOf, SEAT_TONES } from './seats'

  const { match }: { match: MatchView } = $props()
  const { step, game, seats, phase } = $derived(match)

  const end = $derived(phase.kind === 'match-over' ? phase : null)
  const hitters = $derived(seats.filter(({ hasHit }) => hasHit))
  const pictured = $derived(end ? [end.winner] : hitters)
  const replies = $derived(hitters.flatMap(({ turns }) => turns.slice(-1)).map((hit) => replyText(game, hit)))
  const isBlast = $derived(game === 'bomb' && !end)

  function headingOf(): string {
    if (end) return t('together.wins', { name: nameOf(end.winner) })
    const names = namesOf(hitters)
    if (isBlast) return t('together.bomb.lost', { name: names })
    return t(hitters.length > 1 ? 'together.find.shared' : 'together.find.won', { names })
  }
</script>

<ResultPanel
  id={end ? 'match-result' : 'round-result'}
  won={!isBlast}
  tone={SEAT_TONES[pictured[0]?.index ?? 0]}
  large={!end || game === 'bomb'}
>
  {#snippet emblem()}
    <div class="inline centred" style:--animals={pictured.length}>
      {#if isBlast}<span class="burst"><Bomb tension={1} hasBurst /></span>{/if}
      {#each pictured as { animal, index } (index)}
        {const Animal = $derived(ANIMAL_ICONS[animal])}
        <span class={['animal stack centred', { blown: isBlast }]} data-tone={SEAT_TONES[index]}>
          {#if end}<span class="crown inline"><Crown /></span>{/if}
          <Animal />
        </span>
      {/each}
    </div>
  {/snippet}

  <h2 class="breakable">{headingOf()}</h2>
  <p id="feedback" class="lead">{replies.join(' ')}</p>
  {#if end}
    {const others = $derived(seats.filter(({ index }) => index !== end.winner.index))}
    <p class="lead">{t('together.wellPlayed', { names: namesOf(others) })}</p>
  {:else if isBlast}
    <p class="lead">{t('together.bomb.scores')}</p>
  {/if}

  {#snippet actions()}
    <button class="primary large" onclick={() => call('nextRound', step)} {@attach takeFocus(step)}>
      {#if end}<RotateCcw />{t('together.rematch')}{:else}{t('together.next')}<ArrowRight />{/if}
    </button>
    {#if end}<button onclick={() => call('endMatch', step)}>{t('together.newMatch')}</button>{/if}
  {/snippet}

  {#snippet footer()}
    {#if end && game === 'find'}<NumbersLeft {seats} {...end.longest} />{/if}
  {/snippet}
</ResultPanel>

<style>
  div {
    --icon-size: min(2.4em, 50cqi / var(--animals), 16vh);
    padding: 2vh 3cqi;
  }
  h2 {
    font-size: clamp(var(--font-heading), 5.5cqi, var(--font-huge));
    font-weight: 900;
    line-height: 1.1;
  }
  .animal {
    gap: 0;
    color: var(--ink);
    animation: hop 280ms 8 alternate ease-out;
  }
  .crown {
    --icon-size: 0.8em;
    --icon-fill: var(--gold);
    color: var(--gold-ink);
  }
  .burst {
    flex: none;
    width: min(3.6em, 18vh, 30cqi);
  }
  .blown {
    --icon-size: min(2.4em, 16vh, 20cqi);
    rotate: 180deg;
    animation: tumble 900ms ease-out;
  }
  @keyframes hop {
    to {
      translate: 0 -0.25em;
    }
  }
  @keyframes tumble {
    from {
      translate: -2em 0;
      rotate: -540deg;
    }
    40% {
      translate: -0.8em -1.2em;
    }
  }
</style>
