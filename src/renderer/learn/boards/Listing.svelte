<script lang="ts">
  import type { Listing, Statement } from '../../../shared/views/learn-code'
  import { t } from '../../../shared/messages'
  import CopyButton from '../../controls/CopyButton.svelte'
  import Scroller from '../../controls/Scroller.svelte'
  import CodeLanguages from './CodeLanguages.svelte'

  interface Props {
    listing: Listing
    /** The one that is running. */
    statement: Statement | null
  }
  const { listing, statement }: Props = $props()
  const columns = $derived(Math.max(...listing.map(({ text }) => text.length)))
</script>

<div class="card compact snug">
  <CodeLanguages />
  <Scroller label={t('learn.stepper.listing')}>
    <ol class="plain-list" dir="ltr" translate="no" style:--columns={columns}>
      {#each listing as line, index (index)}
        <li aria-current={statement && line.statement === statement ? 'step' : undefined}>
          <code>{line.text}</code>
        </li>
      {/each}
    </ol>
  </Scroller>
  <div class="copy">
    <CopyButton
      label={t('learn.stepper.copy')}
      text={listing.map(({ text }) => `${text}\n`).join('')}
      look="quiet"
    />
  </div>
</div>

<style>
  .card {
    container-type: inline-size;
    position: relative;
    grid-area: listing;
    min-width: 0;
    font-size: var(--font-small);
  }
  /* Beside the last lines, which are short. Code runs left to right in every language. */
  .copy {
    position: absolute;
    right: var(--space-3);
    bottom: var(--space-3);
  }
  ol {
    min-width: fit-content;
    line-height: 1.16;
  }
  li {
    padding-left: var(--space-3);
    border-left: 0.25rem solid transparent;
    border-radius: 0.25rem;
    white-space: pre;
  }
  [aria-current] {
    border-color: var(--gold);
    background: var(--gold-tint);
    font-weight: 700;
  }
  @media (height < 660px) {
    /* The code grows with the window's height, until its longest line fills the card. */
    ol {
      --row: max(1.01rem, 1.01rem + (100vh - 34rem) / 22);
      font-size: clamp(
        var(--font-small),
        (100cqw - var(--space-4)) / var(--columns) / 0.61,
        var(--row) / 1.3
      );
      line-height: var(--row);
    }
  }
</style>
