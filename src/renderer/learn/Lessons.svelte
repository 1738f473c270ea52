<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import { GROUP_AGES, groupOf, LESSONS, type Subject } from '../../shared/learn'
  import type { LearnView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import LessonCard from './LessonCard.svelte'

  interface Props {
    view: LearnView
    /** What was open before this list. */
    justLeft: Subject | null
  }
  const { view, justLeft }: Props = $props()
  const done = $derived(view.lessons.filter(({ state }) => state === 'done').length)
  const focused = $derived(justLeft ?? view.next ?? 'practise')
</script>

<header>
  <div class="row spread">
    <h1>{t('screen.learn')}</h1>
    <span class="tag" data-tone={done > 0 ? 'accent' : 'plain'}>
      {t('learn.doneCount', { done, count: view.lessons.length })}
    </span>
  </div>
  <p>{t('learn.intro')}</p>
</header>

<ol class="plain-list stack loose" aria-label={t('learn.lessons')}>
  {#each new Set(LESSONS.map(groupOf)) as group (group)}
    <li>
      <h2>
        {t(`learn.group.${group}`)}
        <span class="note">{t('learn.group.age', { age: GROUP_AGES[group] })}</span>
      </h2>
      <ol class="cards plain-list">
        {#each view.lessons.filter(({ id }) => groupOf(id) === group) as { id, state } (id)}
          <li>
            <LessonCard subject={id} hasFocus={id === focused} isNext={id === view.next}>
              {#if state === 'done'}<span class="tag"><Check /> {t('learn.done')}</span>
              {:else if id === view.next}<span class="tag">{t('learn.upNext')}</span>
              {:else if state === 'begun'}<span class="tag">{t('learn.begun')}</span>{/if}
            </LessonCard>
          </li>
        {/each}
        {#if group === 'everyone'}
          <li>
            <LessonCard subject="practise" hasFocus={focused === 'practise'} isNext={view.next === null}>
              {#if view.due > 0}<span class="tag">{t('learn.practise.due', { count: view.due })}</span>{/if}
            </LessonCard>
          </li>
        {/if}
      </ol>
    </li>
  {/each}
</ol>

<style>
  p {
    color: var(--muted);
  }
  h2 {
    margin-bottom: var(--space-3);
  }
  h2 .note {
    margin-inline-start: var(--space-2);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(14rem, 30%)), 1fr));
    gap: var(--space-4);
  }
  .cards li {
    display: grid;
  }
</style>
