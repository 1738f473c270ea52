<script lang="ts">
  import X from 'lucide-static/icons/x.svg'
  import type { ChoiceView } from '../../shared/views/learn'
  import { formatNumber } from '../../shared/messages/format'
  import { takeFocus } from '../focus'
  import { learn } from './state.svelte'
  import { wordsOf } from './words'

  interface Props {
    choices: ChoiceView[]
    /** Whether the main choice, or else the first, takes the focus. */
    hasFocus: boolean
  }
  const { choices, hasFocus }: Props = $props()
  const home = $derived(choices.find(({ isMain }) => isMain) ?? choices[0])
</script>

{#if choices.length > 0}
  <div class="row">
    {#each choices as { label, tried, isMain }, value (value)}
      <button
        class={{ tried, primary: isMain }}
        onclick={() => learn.move({ kind: 'choose', value })}
        {@attach takeFocus(choices[value] === home && hasFocus)}
      >
        {#if tried}<i><X /></i>{/if}
        {#if typeof label === 'number'}{formatNumber(label)}
        {:else if 'code' in label}<code dir="ltr">{label.code[learn.language]}</code>
        {:else}{wordsOf(label)}{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  button {
    position: relative;
    min-width: 3.6rem;
    min-height: var(--answer-height, 2.5rem);
    border: 0.12rem solid var(--accent);
  }
  button:not(.primary, .tried) {
    color: var(--accent);
  }
  .primary {
    min-width: 6rem;
  }
  button:not(.primary):hover {
    background: var(--accent-tint);
  }
  .tried {
    border-color: var(--line);
    color: var(--muted);
  }
  /* In the corner, so that marking one answer moves no other. */
  i {
    --icon-line: 3.5;
    --icon-size: 0.9em;
    display: flex;
    position: absolute;
    inset-block-start: -0.5rem;
    inset-inline-end: -0.4rem;
    padding: var(--space-1);
    border-radius: 50%;
    background: var(--flame);
    color: var(--card);
  }
  /* An answer fills the row here, and its mark would hang out of the page. */
  @container page (width < 22rem) {
    i {
      inset-inline-end: 0;
    }
  }
</style>
