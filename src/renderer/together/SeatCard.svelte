<!-- @component A seat's animal, name and points, and how near it is to its number. -->
<script lang="ts">
  import Bot from 'lucide-static/icons/bot.svg'
  import { t } from '../../shared/messages'
  import { sizeOf } from '../../shared/spans'
  import type { MatchView, SeatView } from '../../shared/views/together'
  import Badge from '../controls/Badge.svelte'
  import Stars from '../controls/Stars.svelte'
  import Bar from '../picture/Bar.svelte'
  import { ANIMAL_ICONS, nameOf, SEAT_TONES } from './seats'

  interface Props {
    seat: SeatView
    game: MatchView['game']
    isCurrent: boolean
  }
  const { seat, game, isCurrent }: Props = $props()
  const { points, bound, possible, secret } = $derived(seat)
  const tone = $derived(SEAT_TONES[seat.index])
</script>

<li class="card snug" data-tone={tone} aria-current={isCurrent}>
  <div class="who row spread snug">
    <Badge icon={ANIMAL_ICONS[seat.animal]} {tone} solid={isCurrent} />
    <bdi class="headline breakable">{nameOf(seat)}</bdi>
    <Stars count={points} label={t('together.points', { count: points })} celebrate />
  </div>
  {#if game === 'find'}
    <div dir="ltr"><Bar scale={[1, bound]} spans={possible} /></div>
    <p class="note">
      {#if seat.hasHit}{t('together.seat.found')}
      {:else if secret !== null}{t('together.seat.secret', { secret })}
      {:else}{t('together.seat.left', { count: sizeOf(possible), bound })}{/if}
    </p>
  {/if}
  {#if seat.guesser !== 'person'}<p class="note"><Bot /> {t(`together.guesser.${seat.guesser}`)}</p>{/if}
</li>

<style>
  li {
    --bar-motion: 320ms;
    container-type: inline-size;
    padding: var(--space-3);
  }
  [aria-current='true'] {
    outline: 0.2rem solid var(--solid);
  }
  .who {
    --badge-size: min(var(--font-title), 14cqi);
    --star-colour: var(--solid);
    --stars-wrap: wrap;
    font-size: min(var(--font-title), 14cqi);
  }
  bdi {
    flex: auto;
  }
  .note {
    font-weight: 700;
    line-height: 1.15;
  }
  /* A name needs the whole width, or a long word would be broken. */
  @container (width < 12rem) {
    bdi {
      flex-basis: 100%;
      order: 1;
      font-size: clamp(var(--font-small), 13cqi, var(--font-large));
    }
  }
  @container page (width < 38rem) {
    li {
      padding: var(--space-2);
    }
    .note {
      display: none;
    }
  }
</style>
