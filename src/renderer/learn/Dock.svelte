<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { SceneView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { takeFocus } from '../focus'
  import { lineText } from './code/listings'
  import Remark from './Remark.svelte'
  import { learn } from './state.svelte'
  import { wordsOf } from './words'

  const { scene, canGoOn }: { scene: SceneView; canGoOn: boolean } = $props()
  const { feedback, choices, canPick, result } = $derived(scene)
  const question = $derived(scene.question && wordsOf(scene.question))
  const id = $props.id()
  /** The choice that takes the focus, unless the board or Next has it. */
  const home = $derived(choices.find(({ isMain }) => isMain) ?? choices[0])
  const hasFocus = $derived(question !== undefined || (!canPick && !result))
</script>

{#snippet buttons()}
  {#each choices as { label, tried, isMain }, value (value)}
    <button
      class={['choice', { tried, primary: isMain }]}
      onclick={() => learn.move({ kind: 'choose', value })}
      {@attach takeFocus(choices[value] === home && hasFocus)}
    >
      {#if tried}<i><X /></i>{/if}
      {#if typeof label === 'number'}{formatNumber(label)}
      {:else if 'statement' in label}<code dir="ltr">{lineText(label, learn.language)}</code>
      {:else}{wordsOf(label)}{/if}
    </button>
  {/each}
{/snippet}

<div class="dock row end">
  <div class="words">
    <Remark {feedback} />
    <!-- A question is heard as the focus enters its answers, which must therefore be a new group each time. -->
    <div aria-live={choices.length === 0 ? 'polite' : undefined}>
      {#if question}
        {#key question}
          <div class="row" role="group" aria-labelledby={id}>
            <p class="lead" {id}>{question}</p>
            <div class="row">{@render buttons()}</div>
          </div>
        {/key}
      {/if}
    </div>
  </div>
  {#if !question || canGoOn}
    <div class="row end">
      {#if !question}{@render buttons()}{/if}
      <button
        class={['large', { primary: canGoOn }]}
        disabled={!canGoOn}
        onclick={() => learn.move({ kind: 'next' })}
        {@attach takeFocus(result)}
      >
        {t('learn.next')}
        <ArrowRight />
      </button>
    </div>
  {/if}
</div>

<style>
  .dock {
    --dock-height: 0;
    min-height: clamp(3rem, 10vh, 4.6rem);
  }
  /* In a window that scrolls the question stays in view, unless it would hide the board. */
  @media (height >= 32rem) {
    .dock {
      position: sticky;
      bottom: 0;
      z-index: 2;
      background: var(--page);
    }
  }
  .words {
    display: grid;
    flex: 1 1 20rem;
    min-width: 0;
  }
  [role='group'] {
    padding-top: var(--space-2);
  }
  .choice {
    position: relative;
    min-width: 3.6rem;
    border: 0.12rem solid var(--accent);
  }
  .choice:not(.primary) {
    color: var(--accent);
  }
  .choice:not(.primary):hover {
    background: var(--accent-tint);
  }
  .choice.tried {
    border-color: var(--line);
    color: var(--muted);
  }
  /* In the corner, so that marking one answer moves no other. */
  i {
    --icon-line: 3.5;
    --icon-size: 0.9em;
    display: flex;
    position: absolute;
    inset-block-start: -0.6rem;
    inset-inline-end: 0;
    padding: var(--space-1);
    border-radius: 50%;
    background: var(--flame);
    color: var(--card);
  }
</style>
