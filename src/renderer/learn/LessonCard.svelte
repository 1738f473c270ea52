<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Subject } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import Badge from '../controls/Badge.svelte'
  import Topic from '../controls/Topic.svelte'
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
  aria-labelledby={id}
  aria-describedby="{id}-state {id}-text"
  onclick={() => openLesson(subject)}
  {@attach takeFocus(hasFocus)}
>
  <Topic title={t(`learn.${subject}.title`)} text={t(`learn.${subject}.blurb`)} {id}>
    <Badge icon={Icon} {tone} />
  </Topic>
  <span class="state" id="{id}-state" data-tone={isNext ? 'gold' : 'accent'}>{@render children()}</span>
</button>

<style>
  .card {
    position: relative;

    min-height: 6rem;
    padding: var(--space-4) var(--space-4) var(--space-3);

    transition: translate var(--brief);
  }
  .card:hover {
    translate: 0 -0.15rem;
  }
  .next {
    box-shadow: 0 0 0 0.16rem var(--gold);
  }
  .state {
    position: absolute;
    inset-block-start: -0.6rem;
    inset-inline-end: 0.8rem;
  }
</style>
