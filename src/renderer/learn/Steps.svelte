<script lang="ts">
  import type { SessionView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import { learn } from './state.svelte'

  type Props = Pick<SessionView, 'steps' | 'step'>
  const { steps, step }: Props = $props()
</script>

<div role="group" aria-label={t('learn.steps')}>
  {#each steps as result, index (index)}
    {const name = $derived(t('learn.step', { step: index + 1, result: result ?? 'open' }))}
    <button
      class={result}
      aria-label={name}
      title={name}
      aria-current={index === step ? 'step' : undefined}
      onclick={() => learn.move({ kind: 'go-to-step', value: index })}
    ></button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }
  button {
    width: 2.5rem;
    min-height: 1.7rem;
    padding: 0 var(--space-2);
    border: 0;
    background: none;
  }
  button::before {
    flex: 1;
    box-sizing: border-box;
    height: 0.6rem;
    border: 1px solid transparent;
    border-radius: 0.3rem;
    background: var(--line);
    content: '';
    transition: background var(--brief);
  }
  /* With forced colours only the border is drawn. */
  .done::before {
    border-width: 0.3rem;
    background: var(--accent);
  }
  .missed::before {
    background: repeating-linear-gradient(120deg, var(--flame) 0 0.25rem, transparent 0 0.4rem);
  }
  [aria-current]::before {
    outline: 0.12rem solid var(--accent);
    outline-offset: 0.1rem;
  }
</style>
