<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import { GROUP_AGES, groupOf, LESSONS, type Subject } from '../../shared/learn'
  import type { LearnView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import Badge from '../controls/Badge.svelte'
  import Topic from '../controls/Topic.svelte'
  import { takeFocus } from '../focus'
  import { LOOKS } from './looks'
  import { openLesson } from './open-lesson'

  interface Props {
    view: LearnView
    /** What was open before this list. */
    justLeft: Subject | null
  }
  const { view, justLeft }: Props = $props()
  const done = $derived(view.lessons.filter(({ state }) => state === 'done').length)
  const next = $derived(view.next ?? 'practise')
</script>

{#snippet card(subject: Subject, state?: LearnView['lessons'][number]['state'])}
  {const id = $derived(`lesson-${subject}`)}
  {const { Icon, tone } = $derived(LOOKS[subject])}
  <li class="stack">
    <button
      class={['card', { next: subject === next }]}
      aria-labelledby={id}
      aria-describedby="{id}-state {id}-text"
      onclick={() => openLesson(subject)}
      {@attach takeFocus(subject === (justLeft ?? next))}
    >
      <Topic title={t(`learn.${subject}.title`)} text={t(`learn.${subject}.blurb`)} {id}>
        <Badge icon={Icon} {tone} />
      </Topic>
      <span class="state" id="{id}-state" data-tone={subject === next ? 'gold' : 'accent'}>
        {#if subject === 'practise'}
          {#if view.due > 0}<span class="tag">{t('learn.practise.due', { count: view.due })}</span>{/if}
        {:else if state === 'done'}<span class="tag"><Check /> {t('learn.done')}</span>
        {:else if subject === next}<span class="tag">{t('learn.upNext')}</span>
        {:else if state === 'begun'}<span class="tag">{t('learn.begun')}</span>{/if}
      </span>
    </button>
  </li>
{/snippet}

<header>
  <div class="row spread">
    <h1>{t('screen.learn')}</h1>
    <span class="tag" data-tone={done > 0 ? 'accent' : 'plain'}>
      {t('learn.doneCount', { done, count: view.lessons.length })}
    </span>
  </div>
  <p class="muted">{t('learn.intro')}</p>
</header>

<ol class="plain-list stack loose" aria-label={t('learn.lessons')}>
  {#each new Set(LESSONS.map(groupOf)) as group (group)}
    <li class="stack">
      <h2 class="row">
        {t(`learn.group.${group}`)}
        <span class="note">{t('learn.group.age', { age: GROUP_AGES[group] })}</span>
      </h2>
      <ol class="cards plain-list">
        {#each view.lessons.filter(({ id }) => groupOf(id) === group) as { id, state } (id)}
          {@render card(id, state)}
        {/each}
        {#if group === 'everyone'}{@render card('practise')}{/if}
      </ol>
    </li>
  {/each}
</ol>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(14rem, 30%)), 1fr));
    gap: var(--space-4);
  }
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
