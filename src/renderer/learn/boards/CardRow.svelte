<script module lang="ts">
  export interface Face {
    /** Null for a card that is face down. */
    value: number | null
    name: string
    /** Said after the name, where the look has something to tell. */
    state: string
    look: 'standing' | 'fallen' | 'turned' | 'found' | 'overlooked' | 'lie'
    canPick: boolean
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import { takeFocus } from '../../focus'
  import { learn } from '../state.svelte'

  interface Props {
    faces: Face[]
    /** The card that the focus should go to, if any. */
    home: number | null
    above: Snippet<[place: number]>
    below: Snippet<[place: number]>
  }
  const { faces, home, above, below }: Props = $props()
  const buttons: HTMLElement[] = $state([])
  let tabStop = $state(0)

  function onkeydown(event: KeyboardEvent): void {
    const places = { ArrowLeft: tabStop - 1, ArrowRight: tabStop + 1, Home: 0, End: faces.length - 1 }
    const place = new Map(Object.entries(places)).get(event.key)
    if (place === undefined) return
    event.preventDefault()
    buttons[place]?.focus()
  }
</script>

<div class="cards" role="toolbar" tabindex="-1" aria-label={t('learn.cards.label')} dir="ltr" {onkeydown}>
  {#each faces as { value, name, state, look, canPick }, place (place)}
    <div class="place">
      <span class="above" aria-hidden="true">{@render above(place)}</span>
      <button
        class={[look, { down: value === null }]}
        aria-label={state ? t('learn.cards.named', { name, state }) : name}
        aria-disabled={!canPick}
        tabindex={place === tabStop ? 0 : -1}
        onfocus={() => (tabStop = place)}
        onclick={() => canPick && learn.pick(place)}
        bind:this={buttons[place]}
        {@attach takeFocus(place === home)}
      >
        {value === null ? '' : formatNumber(value)}
      </button>
      <span class="below" aria-hidden="true">{@render below(place)}</span>
    </div>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-auto-columns: minmax(0, 4.2rem);
    grid-auto-flow: column;
    gap: var(--card-gap, min(var(--space-2), 0.6cqw));
    justify-content: center;
  }
  .place {
    display: grid;
    grid-template: var(--above, 2.4rem) var(--card-height, min(5.2rem, 12cqw)) auto / minmax(0, 1fr);
    gap: var(--space-1);
  }
  .above,
  .below {
    display: flex;
    gap: var(--space-1);
    align-items: end;
    justify-content: center;
    white-space: nowrap;
  }
  .below {
    align-items: start;
    min-height: 1.2rem;
    color: var(--muted);
    font-size: var(--font-small);
    font-weight: 700;
  }
  .place button {
    min-height: 0;
    padding: 0;
    border: 0.1rem solid transparent;
    border-radius: min(0.6rem, 1.5cqw);
    background: var(--accent-tint);
    box-shadow: 0 0.2rem 0 color-mix(in srgb, var(--accent) 45%, transparent);
    color: var(--accent);
    font-size: var(--card-text, clamp(var(--font-small), 3cqw, var(--font-title)));
    opacity: 1;
    transition:
      transform 380ms cubic-bezier(0.5, -0.4, 0.6, 1.2),
      background-color var(--brief);
  }
  .place button[aria-disabled='false']:hover {
    border-color: var(--accent);
  }
  .place .down {
    background: repeating-linear-gradient(45deg, #fff3 0 0.25rem, transparent 0 0.6rem) var(--violet);
    box-shadow: 0 0.2rem 0 color-mix(in srgb, var(--violet) 45%, transparent);
  }
  .place .fallen {
    background: var(--sunken);
    box-shadow: none;
    color: var(--muted);
    font-weight: 500;
    transform: translateY(var(--fall, 10%)) rotate(var(--tilt, 7deg)) scale(0.82);
  }
  .place:nth-child(even) .fallen {
    transform: translateY(var(--fall, 10%)) rotate(calc(-1 * var(--tilt, 7deg))) scale(0.82);
  }
  .place :is(.turned, .found, .overlooked, .lie) {
    box-shadow: none;
    animation: turn 300ms ease-out;
  }
  .place .turned {
    background: var(--text);
    color: var(--card);
  }
  .place .found {
    background: var(--gold);
    color: var(--on-gold);
  }
  .place .overlooked {
    border: 0.16rem dashed var(--flame);
    background: var(--gold-tint);
    color: var(--text);
  }
  .place .lie {
    background: var(--red);
    color: var(--card);
  }
  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
</style>
