<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Subject } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import { takeFocus } from '../focus'
  import { LOOKS } from './looks'
  import { learn } from './state.svelte'

  interface Props {
    subject: Subject
    hasFocus: boolean
    isNext?: boolean
    wide?: boolean
    /** A tag that says how far the player has got. */
    children: Snippet
  }
  const { subject, hasFocus, isNext = false, wide = false, children }: Props = $props()
  const id = $props.id()
  const { Icon, tone } = $derived(LOOKS[subject])
</script>

<button
  class={['card', { next: isNext, wide }]}
  aria-labelledby="{id}-title"
  aria-describedby="{id}-state {id}-blurb"
  onclick={() => learn.open(subject)}
  {@attach takeFocus(hasFocus)}
>
  <span class="badge" data-tone={tone}><Icon /></span>
  <span class="state" id="{id}-state" data-tone={isNext ? 'gold' : 'accent'}>{@render children()}</span>
  <span class="title" id="{id}-title">{t(`learn.${subject}.title`)}</span>
  <span class="note" id="{id}-blurb">{t(`learn.${subject}.blurb`)}</span>
</button>

<style>
  .card {
    grid-template: 'badge state' 1fr 'title title' 'note note' minmax(2.4rem, auto) / auto 1fr;
    gap: 0.15rem 1rem;
    align-content: stretch;
    align-items: start;
    padding: 0.85rem 1rem 0.6rem;
    text-align: start;
    transition: translate var(--brief);
  }
  .card:hover {
    translate: 0 -0.15rem;
  }
  .next {
    box-shadow: 0 0 0 0.16rem var(--gold);
  }
  .wide {
    grid-template: 'badge title state' 'badge note state' / auto 1fr auto;
    align-items: center;
    padding-block: 0.85rem;
  }
  .badge {
    display: grid;
    grid-area: badge;
    place-items: center;
    width: 3.3rem;
    height: 3.3rem;
    border-radius: 1rem;
    background: var(--tint);
    color: var(--ink);
    font-size: 1.6rem;
  }
  .state {
    grid-area: state;
    justify-self: end;
  }
  .title {
    grid-area: title;
    font-size: 1.2rem;
  }
  .note {
    grid-area: note;
    font-weight: 500;
  }
</style>
