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
  import Badge from '../controls/Badge.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Menu from '../controls/Menu.svelte'
  import Topic from '../controls/Topic.svelte'
  import { takeFocus } from '../focus'
  import { spanText } from '../words/numbers'
  import Bomb from './Bomb.svelte'
  import { ANIMAL_ICONS, nameOf, SEAT_TONES } from './seats'

  const { last }: { last: MatchSetup } = $props()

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
    <label class="card inline" data-tone={game === 'bomb' ? 'flame' : 'gold'}>
      <Topic id={game} title={t(`together.${game}`)} text={t(`together.${game}.rules`)}>
        <span class="art">
          {#if game === 'bomb'}<Bomb tension={0} />{:else}<Trophy />{/if}
        </span>
      </Topic>
      <input
        type="radio"
        name="game"
        value={game}
        aria-labelledby={game}
        aria-describedby="{game}-text"
        bind:group={setup.game}
      />
    </label>
  {/each}
</div>

<div class={['seats columns', { four: setup.seats.length === 4 }]}>
  {#each setup.seats as seat, index (seat)}
    {const name = $derived(nameOf(seat))}
    <fieldset class="card snug" aria-label={t('together.seat', { seat: index + 1 })}>
      <div class="inline">
        <button
          class="link"
          title={t('together.changeAnimal', { animal: t(`together.animal.${seat.animal}`) })}
          onclick={() => (seat.animal = animalAfter(seat.animal))}
        >
          <Badge icon={ANIMAL_ICONS[seat.animal]} tone={SEAT_TONES[index]} large solid />
        </button>
        <input
          type="text"
          class="lead"
          dir="auto"
          autocomplete="off"
          maxlength={MAX_NAME_LENGTH}
          aria-label={t('together.name')}
          placeholder={name}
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
    <Checkbox label={t('together.peopleHide')} bind:checked={setup.peopleHide} />
  {:else}
    <Menu {...boundMenu} bind:value={setup.bombBound} />
  {/if}
</div>

<button
  class="start primary large"
  onclick={() => call('startMatch', $state.snapshot(setup))}
  {@attach takeFocus(true)}
>
  <Play />{t('together.start')}
</button>

<style>
  .games {
    --topic-align: center;
    --column-width: 13rem;
    margin-top: auto;
  }
  .card {
    padding: min(var(--space-4), 1.5cqi);
  }
  .games label {
    border: 0.2rem solid transparent;
    cursor: pointer;
  }
  .games label:has(:checked) {
    border-color: var(--solid);
    background: var(--tint);
  }
  .art {
    --icon-size: 100%;
    flex: 0 0 9cqi;
    color: var(--ink);
  }
  .seats {
    --column-width: max(13rem, 30%);
  }
  /* Two and two, so that nobody sits alone. */
  .four {
    --column-width: max(13rem, 40%);
  }
  [type='text'] {
    flex: 1;
    width: 0;
    font-weight: 800;
  }
  .start {
    margin: 2vh auto auto;
  }
  @container page (width < 38rem) {
    h1 {
      display: none;
    }
  }
</style>
