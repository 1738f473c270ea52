<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import type { SceneView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import { takeFocus } from '../focus'
  import Choices from './Choices.svelte'
  import Remark from './Remark.svelte'
  import { learn } from './state.svelte'
  import { wordsOf } from './words'

  const { scene, canGoOn }: { scene: SceneView; canGoOn: boolean } = $props()
  const { feedback, choices, canPick, result } = $derived(scene)
  const question = $derived(scene.question && wordsOf(scene.question))
  const id = $props.id()
</script>

<div class="dock row end">
  <div class="words">
    <Remark {feedback} />
    <!-- A question is heard as the focus enters its answers, which must therefore be a new group each time. -->
    <div aria-live={choices.length === 0 ? 'polite' : undefined}>
      {#if question}
        {#key question}
          <div class="row" role="group" aria-labelledby={id}>
            <p class="lead" {id}>{question}</p>
            <Choices {choices} hasFocus />
          </div>
        {/key}
      {/if}
    </div>
  </div>
  {#if !question || canGoOn}
    <div class="row end">
      {#if !question}<Choices {choices} hasFocus={!canPick && !result} />{/if}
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
    min-height: 4.6rem;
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
    padding-block: var(--space-2);
  }
  @media (height < 660px) {
    .dock {
      --answer-height: 2.3rem;
      min-height: 3rem;
    }
    [role='group'] {
      row-gap: var(--space-2);
      padding-block: var(--space-2) 0;
    }
    p {
      font-size: var(--font-body);
    }
    .large {
      min-height: 2.4rem;
    }
  }
</style>
