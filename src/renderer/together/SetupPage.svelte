<!-- @component Chooses the game and the seats. Everything is filled in, so Start match is enough. -->
<script lang="ts">
  import Play from 'lucide-static/icons/play.svg'
  import Plus from 'lucide-static/icons/plus.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import X from 'lucide-static/icons/x.svg'
  import { untrack } from 'svelte'
  import { MAX_NAME_LENGTH } from '../../shared/limits'
  import { t } from '../../shared/messages'
  import {
    ANIMALS,
    FEWEST_SEATS,
    GUESSERS,
    MATCH_GAMES,
    MOST_SEATS,
    type MatchSetup,
    type Seat,
  } from '../../shared/together-calls'
  import { call } from '../client.svelte'
  import Menu from '../controls/Menu.svelte'
  import { takeFocus } from '../focus'
  import { spanText } from '../words/numbers'
  import Bomb from './Bomb.svelte'
  import { ANIMAL_ICONS, nameOf, SEAT_TONES } from './seats'

  interface Props {
    last: MatchSetup
  }
  const { last }: Props = $props()

  const BOUNDS = [10, 20, 30, 50, 100, 200, 500, 1000]
  const setup = $state(untrack(() => structuredClone(last)))
  const boundMenu = $derived({
    label: t('together.numbers'),
    options: BOUNDS,
    nameOf: (bound: number) => spanText([1, bound]),
  })

  /** The next one that no seat has. */
  function animalAfter(animal: Seat['animal']): Seat['animal'] {
    const inOrder = [...ANIMALS.slice(ANIMALS.indexOf(animal)), ...ANIMALS]
    return inOrder.find((each) => setup.seats.every((seat) => seat.animal !== each)) ?? animal
  }

  function addSeat(): void {
    const bound = setup.seats.at(-1)?.bound ?? setup.bombBound
    setup.seats.push({ animal: animalAfter(ANIMALS[0]), name: '', guesser: 'person', bound })
  }
</script>

<h1>{t('screen.together')}</h1>

<div class="games columns" role="radiogroup" aria-label={t('together.game')}>
  {#each MATCH_GAMES as game (game)}
    <label class="card inline loose" data-tone={game === 'bomb' ? 'flame' : 'gold'}>
      <span class="art inline centred">
        {#if game === 'bomb'}<Bomb tension={0} />{:else}<Trophy />{/if}
      </span>
      <span class="words stack tight">
        <b id="{game}-name" class="headline">{t(`together.${game}`)}</b>
        <span id="{game}-rules" class="rules note">{t(`together.${game}.rules`)}</span>
      </span>
      <input
        type="radio"
        name="game"
        value={game}
        aria-labelledby="{game}-name"
        aria-describedby="{game}-rules"
        bind:group={setup.game}
      />
    </label>
  {/each}
</div>

<div class={['seats columns', { few: setup.seats.length === FEWEST_SEATS }]}>
  {#each setup.seats as seat, index (seat)}
    {const Animal = $derived(ANIMAL_ICONS[seat.animal])}
    {const name = $derived(nameOf(seat))}
    <fieldset
      class="card snug"
      data-tone={SEAT_TONES[index]}
      aria-label={t('together.seat', { seat: index + 1 })}
    >
      <div class="who inline">
        <button
          class="animal"
          title={t('together.changeAnimal', { animal: t(`together.animal.${seat.animal}`) })}
          onclick={() => (seat.animal = animalAfter(seat.animal))}
        >
          <Animal />
        </button>
        <input
          type="text"
          class="lead"
          dir="auto"
          autocomplete="off"
          maxlength={MAX_NAME_LENGTH}
          aria-label={t('together.name')}
          value={name}
          onfocus={({ currentTarget }) => currentTarget.select()}
          onchange={({ currentTarget }) => (seat.name = currentTarget.value.trim())}
        />
        {#if setup.seats.length > FEWEST_SEATS}
          <button
            class="quiet"
            title={t('together.remove', { name })}
            onclick={() => setup.seats.splice(index, 1)}
          >
            <X />
          </button>
        {/if}
      </div>
      <Menu
        class="quiet"
        label={t('together.guesser')}
        options={GUESSERS}
        nameOf={(guesser) => t(`together.guesser.${guesser}`)}
        bind:value={seat.guesser}
      />
      {#if setup.game === 'find'}<Menu class="quiet" {...boundMenu} bind:value={seat.bound} />{/if}
    </fieldset>
  {/each}
</div>

<div class="row spread">
  {#if setup.seats.length < MOST_SEATS}
    <button class="small" onclick={addSeat}><Plus />{t('together.add')}</button>
  {/if}
  {#if setup.game === 'find'}
    <p class="note">{t('together.fair')}</p>
    <label class="checkbox">
      <input type="checkbox" bind:checked={setup.peopleHide} />{t('together.peopleHide')}
    </label>
  {:else}
    <Menu {...boundMenu} bind:value={setup.bombBound} />
  {/if}
</div>

<div class="start row centred">
  <button
    class="primary large"
    onclick={() => call('startMatch', $state.snapshot(setup))}
    {@attach takeFocus(true)}
  >
    <Play />{t('together.start')}
  </button>
</div>

<style>
  .games {
    --column-width: 12rem;
  }
  .games label {
    border: 0.2rem solid transparent;
    cursor: pointer;
  }
  .games label:has(:checked) {
    border-color: var(--solid);
    background: var(--tint);
  }
  .start {
    margin-block: auto;
  }
  .art {
    flex: none;
    width: 1.5em;
    color: var(--ink);
    font-size: var(--font-huge);
  }
  .words {
    flex: 1;
  }
  [type='radio'] {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
  }
  .seats {
    --column-width: max(13rem, 30%);
  }
  fieldset {
    padding: var(--space-3) var(--space-4);
  }
  .animal {
    flex: none;
    padding: 0.2em;
    border-color: transparent;
    border-radius: 30%;
    background: var(--solid);
    color: var(--on-solid);
    font-size: var(--font-heading);
  }
  .who input {
    flex: 1;
    width: 0;
    padding-inline: var(--space-3);
    font-weight: 800;
  }
  @container page (width >= 38rem) {
    .games {
      flex: 2;
      max-height: 12rem;
    }
    .few .animal {
      margin-inline-end: var(--space-3);
      font-size: var(--font-huge);
    }
  }
  @container page (width < 38rem) {
    .rules {
      display: none;
    }
    .games label {
      gap: var(--space-2);
      padding: var(--space-2) var(--space-3);
    }
    .art {
      font-size: var(--font-heading);
    }
  }
</style>
