<!-- @component The top of each of the teacher's pages: where she is, the ways to collect, and what came of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { classTitleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { SetView } from '../../../shared/views/class'
  import type { Overview } from '../../../shared/views/class-results'
  import BackButton from '../../controls/BackButton.svelte'
  import { takeFocus } from '../../focus'
  import { showPage } from '../show-page'
  import CollectWays from './CollectWays.svelte'
  import Edits from './Edits.svelte'
  import Question from './Question.svelte'
  import Report from './Report.svelte'

  interface Props {
    title: string
    note?: string
    /** Of the class or the set that the page shows. The first page has none. */
    overview?: Overview & { set?: SetView }
    /** The page's own buttons. */
    children: Snippet
  }
  const { title, note, overview, children }: Props = $props()

  const LONG_TITLE = 18
</script>

<header class="stack snug">
  <div class="row tight spread">
    {#if overview?.set}
      {const { id } = $derived(overview.class)}
      <BackButton label={classTitleOf(overview.class)} onclick={() => showPage({ kind: 'class', id })} />
    {:else if overview}
      <BackButton label={t('class.back')} onclick={() => showPage({ kind: 'home' })} />
    {/if}
    <CollectWays isNext={!!overview?.set || !!overview?.pupils.length} />
  </div>
  <div class="row stretch-first">
    <div>
      <div class="inline tight">
        <h1
          class={['screen-title', { headline: title.length > LONG_TITLE }]}
          tabindex="-1"
          {@attach takeFocus(!!overview)}
        >
          <bdi>{title}</bdi>
        </h1>
        {#if overview?.set || overview?.isKept}<Edits {title} of={overview.class} set={overview.set} />{/if}
      </div>
      {#if note}<p class="note">{note}</p>{/if}
    </div>
    <div class="row snug">{@render children()}</div>
  </div>
</header>

{#if overview}<Question {overview} />{/if}
<Report hidesNames={overview?.hidesNames ?? false} />

<style>
  header {
    margin-top: calc(var(--space-3) - var(--page-top));
  }
</style>
