<!-- @component A person types the next seat's number, masked. -->
<script lang="ts">
  import EyeOff from 'lucide-static/icons/eye-off.svg'
  import { t } from '../../shared/messages'
  import type { SeatView } from '../../shared/views/together'
  import { call, typed } from '../client.svelte'
  import { takeFocus } from '../focus'
  import { wholeNumberRequest } from '../words/numbers'
  import SeatBanner from './SeatBanner.svelte'
  import { ANIMAL_ICONS, nameOf, SEAT_TONES } from './seats'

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

  async function submit(): Promise<void> {
    isRefused = !(await call('hideNumber', { step, text: typed(text) }))
    text = ''
  }
</script>

<form class="card fill centred" data-tone={SEAT_TONES[hider.index]} onsubmit={submit}>
  <div class="away stack centred tight" data-tone={SEAT_TONES[seat.index]}>
    <span class="inline"><Animal /><EyeOff /></span>
    <h2 id="{id}-away">{t('together.hide.away', { name: nameOf(seat) })}</h2>
  </div>
  <SeatBanner seat={hider} text={t('together.hide.turn', { name: nameOf(hider) })} />
  <div class="row centred">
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
  </div>
  <p class="problem" role="alert">{isRefused ? wholeNumberRequest([1, seat.bound]) : ''}</p>
</form>

<style>
  form {
    gap: min(var(--space-5), 1.8vh);
    align-items: center;
  }
  .away {
    --icon-size: min(7rem, 11vh);
    max-width: 100%;
    color: var(--ink);
  }
  h2 {
    font-size: clamp(var(--font-title), 6cqi, var(--font-huge));
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  .problem {
    min-height: 1lh;
  }
</style>
