<!-- @component The top of each of the teacher's pages: where she is, the ways to collect, and what came of them. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import type { Overview } from '../../../shared/views/class-results'
  import { fetched } from '../../fetched.svelte'
  import { takeFocus } from '../../focus'
  import BackButton from '../../controls/BackButton.svelte'
  import type { Collector } from './collector.svelte'
  import CollectWays from './CollectWays.svelte'
  import Question from './Question.svelte'
  import Report from './Report.svelte'

  interface Action {
    label: string
    onclick: () => void
  }
  interface Props {
    title: string
    note?: string
    /** The first page has none. */
    back?: Action
    /** What can be done to the set or the class as a whole. */
    edits?: (Action & { Icon: Component })[]
    collector: Collector
    /** False where the page leads with a button of its own. */
    isCollectingNext?: boolean
    /** Of the set or the class that the page shows. */
    overview?: Overview
    /** The page's own button. */
    children: Snippet
  }
  const {
    title,
    note,
    back,
    edits = [],
    collector,
    isCollectingNext = !!back,
    overview,
    children,
  }: Props = $props()

  const LONG_TITLE = 18
  const watched = fetched((send) => send('watchedFolder'), { live: true })
  const watch = $derived(watched.current ?? null)
</script>

<header>
  <div class="row ways">
    <div class="back">
      {#if back}<BackButton {...back} />{/if}
    </div>
    <CollectWays {collector} {watch} look={isCollectingNext ? 'primary' : 'small'} />
  </div>
  <div class="row spread">
    <div class="title">
      <div class="name">
        <h1
          class={['screen-title', { long: title.length > LONG_TITLE }]}
          tabindex="-1"
          {@attach takeFocus(!!back)}
        >
          <bdi>{title}</bdi>
        </h1>
        {#each edits as { label, Icon, onclick } (Icon)}
          <button class="quiet" aria-label={label} title={label} {onclick}><Icon /></button>
        {/each}
      </div>
      {#if note}<p class="note">{note}</p>{/if}
    </div>
    <div class="row">{@render children()}</div>
  </div>
</header>

{#if overview}<Question {overview} {collector} />{/if}
<Report {collector} {watch} hidesNames={overview?.hidesNames ?? false} />

<style>
  header {
    margin-top: -0.7rem;
  }
  .ways {
    gap: 0 var(--space-1);
    margin-bottom: var(--space-1);
  }
  .back,
  .title {
    flex: 1 1 auto;
  }
  .title {
    flex-basis: 16rem;
  }
  .name {
    display: flex;
    align-items: center;
  }
  h1 {
    margin-inline-end: var(--space-2);
  }
  .long {
    font-size: var(--font-title);
  }
</style>
