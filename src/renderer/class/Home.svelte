<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import ClipboardPaste from 'lucide-static/icons/clipboard-paste.svg'
  import Ticket from 'lucide-static/icons/ticket.svg'
  import Plus from 'lucide-static/icons/plus.svg'
  import { onMount } from 'svelte'
  import { t } from '../../shared/messages'
  import { formatTime } from '../../shared/messages/format'
  import type { ClassPage } from '../../shared/views/class'
  import { app, call } from '../client.svelte'
  import type { Collector } from './collector.svelte'
  import NewSet from './NewSet.svelte'
  import OpenButtons from './OpenButtons.svelte'
  import Report from './Report.svelte'
  import HowItWorks from './HowItWorks.svelte'
  import { factsOf, titleOf } from './words'

  type Props = Extract<ClassPage, { kind: 'home' }> & { collector: Collector }
  const { sets, runs, removal, collector }: Props = $props()

  let isMaking = $state(false)

  // A report stays on the page that it was made for.
  onMount(() => collector.dismiss())

  function showSet(code: string): void {
    collector.dismiss()
    void call('showSet', code)
  }
</script>

{#snippet item(title: string, facts: string, state: string, onclick: () => void)}
  <li>
    <button class="item" {onclick}>
      <span><bdi>{title}</bdi> <span class="note">{facts}</span></span>
      <span class="tag">{state}</span>
      <ChevronRight />
    </button>
  </li>
{/snippet}

<header>
  <div class="row end"><OpenButtons {collector} /></div>
  <div class="row spread">
    <div class="title">
      <h1>{t('screen.class')}</h1>
      <p class="note">{t('class.intro')}</p>
    </div>
    <div class="row">
      <button onclick={collector.paste}><ClipboardPaste /> {t('class.collect.paste')}</button>
      <button class="primary" onclick={() => (isMaking = true)}><Plus /> {t('class.new')}</button>
    </div>
  </div>
</header>

<Report {collector} {removal} hidesNames={false} />

{#if runs.length > 0}
  <section class="card">
    <h2>{t('class.runs')}</h2>
    <ul class="plain-list">
      {#each runs as { id, set, attempt, gamesFinished } (id)}
        {@render item(
          titleOf(set),
          factsOf(set, ...(attempt > 1 ? [t('class.attempt', { number: attempt })] : [])),
          t('class.run.progress', { count: gamesFinished, games: set.games }),
          () => call('showRun', id),
        )}
      {/each}
    </ul>
  </section>
{/if}

{#if sets.length > 0}
  <section class="card">
    <h2>{t('class.sets')}</h2>
    <ul class="plain-list">
      {#each sets as { set, pupils, madeAt } (set.code)}
        {@render item(
          titleOf(set),
          factsOf(set, formatTime(madeAt, { dateStyle: 'medium' })),
          t('class.set.pupils', { count: pupils }),
          () => showSet(set.code),
        )}
      {/each}
    </ul>
  </section>
{/if}

{#if sets.length === 0}<HowItWorks />{/if}

<div class="card">
  <div class="row spread">
    <h2>{t('class.pupil.text')}</h2>
    <button onclick={() => (app.dialog = 'game-code')}><Ticket /> {t('class.pupil.enter')}</button>
  </div>
</div>

{#if isMaking}<NewSet onclose={() => (isMaking = false)} onmade={collector.dismiss} />{/if}

<style>
  header {
    margin-top: -0.6rem;
  }
  .title {
    flex: 1 1 16rem;
  }
  .item {
    width: 100%;
    padding: 0.45rem 0.6rem;
    border-color: transparent;
    text-align: start;
  }
  .item:hover {
    background: var(--page);
  }
  .item > :first-child {
    display: grid;
    flex: 1;
    justify-items: start;
    overflow-wrap: anywhere;
  }
  .item .note {
    font-weight: 500;
  }
</style>
