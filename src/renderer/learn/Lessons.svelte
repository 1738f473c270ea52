<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import type { LearnView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import LessonCard from './LessonCard.svelte'
  import { learn } from './state.svelte'

  interface Props {
    view: LearnView
  }
  const { view }: Props = $props()
  const done = $derived(view.lessons.filter(({ state }) => state === 'done').length)
  const focused = $derived(learn.justLeft ?? view.next ?? 'practise')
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

<ol class="plain-list" aria-label={t('learn.lessons')}>
  {#each view.lessons as { id, state } (id)}
    <li>
      <LessonCard subject={id} hasFocus={id === focused} isNext={id === view.next}>
        {#if state === 'done'}<span class="tag"><Check /> {t('learn.done')}</span>
        {:else if id === view.next}<span class="tag">{t('learn.upNext')}</span>
        {:else if state === 'begun'}<span class="tag">{t('learn.begun')}</span>{/if}
      </LessonCard>
    </li>
  {/each}
</ol>

<LessonCard subject="practise" hasFocus={focused === 'practise'} wide>
  {#if view.due > 0}<span class="tag">{t('learn.practise.due', { count: view.due })}</span>{/if}
</LessonCard>

<style>
  p {
    color: var(--muted);
  }
  ol {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gap);
  }
  li {
    display: grid;
  }
  @container page (width < 34rem) {
    ol {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    }
  }
</style>
