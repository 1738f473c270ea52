<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Subject } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import Badge from '../controls/Badge.svelte'
  import { takeFocus } from '../focus'
  import { LOOKS } from './looks'
  import { openLesson } from './open-lesson'

  interface Props {
    subject: Subject
    hasFocus: boolean
    isNext?: boolean
    /** A tag that says how far the player has got. */
    children: Snippet
  }
  const { subject, hasFocus, isNext = false, children }: Props = $props()
  const id = $props.id()
  const { Icon, tone } = $derived(LOOKS[subject])
</script>

<button
  class={['card', { next: isNext }]}
  aria-labelledby="{id}-title"
  aria-describedby="{id}-state {id}-blurb"
  onclick={() => openLesson(subject)}
  {@attach takeFocus(hasFocus)}
>
  <span class="badge"><Badge icon={Icon} {tone} /></span>
  <span class="state" id="{id}-state" data-tone={isNext ? 'gold' : 'accent'}>{@render children()}</span>
  <span class="title" id="{id}-title">{t(`learn.${subject}.title`)}</span>
  <span class="note" id="{id}-blurb">{t(`learn.${subject}.blurb`)}</span>
</button>

<style>
  .card {
    position: relative;
    grid-template: 'badge title' auto 'badge note' 1fr / auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-4);
    align-content: stretch;
    align-items: start;
    min-height: 6rem;
    padding: var(--space-4) var(--space-4) var(--space-3);
    text-align: start;
    transition: translate var(--brief);
  }
  .card:hover {
    translate: 0 -0.15rem;
  }
  .next {
    box-shadow: 0 0 0 0.16rem var(--gold);
  }
  .badge {
    grid-area: badge;
  }
  .state {
    position: absolute;
    inset-block-start: -0.6rem;
    inset-inline-end: 0.8rem;
  }
  .title {
    grid-area: title;
    font-size: var(--font-large);
  }
  .note {
    grid-area: note;
    font-weight: 500;
  }
</style>
