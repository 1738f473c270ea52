<!-- @component A program's listing, beside a panel that has the choice of language. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Program, Statement } from '../../../shared/learn-program'
  import { t } from '../../../shared/messages'
  import Choice from '../../controls/Choice.svelte'
  import { learn } from '../state.svelte'
  import { CODE_LANGUAGE_NAMES, CODE_LANGUAGES, listingOf } from './listings'

  interface Props {
    program: Program
    /** The line that is running, or is hinted at. */
    marked: Statement | null | undefined
    /** Draws a line that holds a control. */
    line?: Snippet<[statement: Statement, text: string]>
    /** Stands under the listing. */
    footer?: Snippet
    children: Snippet
    listingCard?: HTMLElement
  }
  let { program, marked, line, footer, children, listingCard = $bindable() }: Props = $props()
  const listing = $derived(listingOf(program, learn.language))
  /** The longest line that can be built, in letters, with its indentation and its control. */
  const columns = $derived(learn.language === 'javascript' ? 52 : 41)
</script>

<div class="halves stack">
  <div class="card compact fill snug" bind:this={listingCard}>
    <ol
      class="plain-list fill"
      dir="ltr"
      aria-label={t('learn.stepper.listing')}
      style:--columns={columns}
      style:--lines={listing.length}
    >
      {#each listing as { indent, text, depth, statement }, index (statement ?? index)}
        <li translate="no" aria-current={statement && statement === marked ? 'step' : undefined}>
          <code class="indent" style:--depth={depth}>{indent}</code>
          {#if line && statement}{@render line(statement, text)}{:else}<code>{text}</code>{/if}
        </li>
      {/each}
    </ol>
    {@render footer?.()}
  </div>
  <div class="card compact fill snug">
    <Choice
      label={t('learn.stepper.language')}
      options={CODE_LANGUAGES}
      nameOf={(each) => (each === 'pseudocode' ? t('learn.stepper.pseudocode') : CODE_LANGUAGE_NAMES[each])}
      value={learn.language}
      onchoose={(language) => (learn.language = language)}
    />
    {@render children()}
  </div>
</div>

<style>
  .halves {
    /* The height of a control in the code, which grows with the window. */
    --code-row: clamp(1.6rem, (100vh - 10rem) / 18, 1.9rem);
    /* Keeps the four languages on one line. */
    --space-4: var(--space-3);
    flex: 1;
  }
  @container page (width >= 44rem) {
    .halves {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
  }
  .card {
    container-type: inline-size;
    position: relative;
    font-size: var(--font-small);
  }
  /* The lines move apart where there is room. */
  ol {
    gap: 0;
    min-height: min-content;
    max-height: calc(var(--lines) * var(--code-row));
    font-size: clamp(var(--font-small), 100cqw / var(--columns) / 0.61, var(--code-row) * 0.54);
    line-height: calc(var(--code-row) - 0.6rem);
  }
  li {
    display: flex;
    flex: auto;
    align-items: center;
    border-radius: 0.3rem;
    overflow-wrap: anywhere;
  }
  /* A rule beside each level shows the nesting. */
  .indent {
    align-self: stretch;
    background: linear-gradient(90deg, var(--line) 0.1rem, transparent 0) 0.25rem / calc(100% / var(--depth));
    white-space: pre;
  }
  [aria-current] {
    outline: 0.12rem solid var(--gold);
    background: var(--gold-tint);
    font-weight: 700;
  }
</style>
