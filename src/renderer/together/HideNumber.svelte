<!-- @component A person hides the next seat's number: typed masked, or on a small board by pressing its tile. -->
<script lang="ts">
  import EyeOff from 'lucide-static/icons/eye-off.svg'
  import { t } from '../../shared/messages'
  import type { SeatView } from '../../shared/views/together'
  import { call, typed } from '../client.svelte'
  import { takeFocus } from '../focus'
  import Tiles from '../picture/Tiles.svelte'
  import { wholeNumberRequest } from '../words/numbers'
  import SeatBanner from './SeatBanner.svelte'
  import { ANIMAL_ICONS, nameOf, onceSeen, SEAT_TONES, TWO_ROWS } from './seats'

  interface Props {
    step: string
    hider: SeatView
    seat: SeatView
  }
  const { step, hider, seat }: Props = $props()
  const id = $props.id()
  const Animal = $derived(ANIMAL_ICONS[seat.animal])

  let text = $state('')
  let isRefused = $state(false)

  async function hide(number: string): Promise<void> {
    isRefused = !(await call('hideNumber', { step, text: number }))
    text = ''
  }

  const onguess = onceSeen((number) => hide(String(number)))
</script>

<section class="card fill centred" data-tone={SEAT_TONES[hider.index]}>
  <div class="away inline centred" data-tone={SEAT_TONES[seat.index]}>
    <span class="inline"><Animal /><EyeOff /></span>
    <h2 class="breakable" id="{id}-away">{t('together.hide.away', { name: nameOf(seat) })}</h2>
  </div>
  <SeatBanner seat={hider} text={t('together.hide.turn', { name: nameOf(hider) })} />
  {#if seat.bound <= TWO_ROWS}
    <div class="tiles fill">
      <Tiles bound={seat.bound} possible={[[1, seat.bound]]} turns={[]} {onguess} />
    </div>
  {/if}
  <form class="row centred" onsubmit={() => hide(typed(text))}>
    <label for={id} class="lead">{t('together.hide.field', { bound: seat.bound })}</label>
    <input
      {id}
      type="password"
      class="large"
      size="5"
      inputmode="numeric"
      autocomplete="off"
      aria-describedby="{id}-away turn"
      aria-invalid={isRefused}
      bind:value={text}
      {@attach takeFocus(true)}
    />
    <button class="primary large">{t('together.hide')}</button>
  </form>
  <p class="problem" role="alert">{isRefused ? wholeNumberRequest([1, seat.bound]) : ''}</p>
</section>

<style>
  section {
    gap: min(var(--space-4), 1vh);
    align-items: center;
  }
  .away {
    --icon-size: min(4rem, 7vh);
    max-width: 100%;
    color: var(--ink);
  }
  h2 {
    font-size: clamp(var(--font-large), 4.2cqi, var(--font-display));
    font-weight: 900;
  }
  .tiles {
    width: 100%;
  }
  .problem {
    min-height: 1lh;
  }
</style>
