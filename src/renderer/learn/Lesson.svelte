<script lang="ts">
  import type { SessionView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import BackButton from '../controls/BackButton.svelte'
  import UndoButton from '../controls/UndoButton.svelte'
  import Board from './boards/Board.svelte'
  import Dock from './Dock.svelte'
  import Finished from './Finished.svelte'
  import { openLesson } from './open-lesson'
  import { learn } from './state.svelte'
  import { wordsOf } from './words'

  const { session }: { session: SessionView } = $props()
  const { subject, steps, step, scene } = $derived(session)
  const id = $props.id()
</script>

<!-- Without `role="none"`, Orca does not notice that the next step is a new section. -->
<div class="lesson fill" role="none">
  <header class="row">
    <BackButton label={t('learn.back')} onclick={() => openLesson(null)} />
    <h1>{t(`learn.${subject}.title`)}</h1>
    {#if scene?.board.kind === 'build'}
      <UndoButton class="quiet" aria-disabled={!scene.canUndo} onclick={() => learn.edit('undo')} />
    {/if}
    <div class="steps row" role="group" aria-label={t('learn.steps')}>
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
  </header>

  {#if scene}
    {#key step}
      <!-- Named by the prompt and the remark, so that a screen reader says them as the focus comes in. -->
      <section class="fill" aria-labelledby="{id} feedback">
        <p class="lead" {id}>{wordsOf(scene.prompt)}</p>
        <Board {scene} />
        <Dock {scene} canGoOn={steps[step] !== null} />
      </section>
    {/key}
  {:else}
    <Finished {session} />
  {/if}
</div>

<style>
  h1 {
    flex: 1 1 auto;
  }
  section {
    --dock-height: 9rem;
  }
  .steps {
    gap: 0;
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

  /* On a small laptop the text cannot shrink with the window, so headings and spacings do. */
  @media (height < 40rem) {
    .lesson {
      --font-large: var(--font-body);
      --font-heading: var(--font-title);
      --space-2: 0.2rem;
      --space-3: 0.35rem;
      --space-4: 0.55rem;
      --figure: var(--font-title);
      --track-height: 2.2rem;
      margin-block: calc(0.5rem - var(--page-top)) -0.4rem;
      line-height: 1.25;
    }
  }
</style>
