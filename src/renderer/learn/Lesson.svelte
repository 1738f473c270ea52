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
  import Steps from './Steps.svelte'
  import { wordsOf } from './words'

  interface Props {
    session: SessionView
  }
  const { session }: Props = $props()
  const { subject, steps, step, scene } = $derived(session)
  const id = $props.id()
</script>

<header class="row">
  <BackButton label={t('learn.back')} onclick={() => openLesson(null)} />
  <h1>{t(`learn.${subject}.title`)}</h1>
  {#if scene?.board.kind === 'build'}
    <UndoButton class="quiet" aria-disabled={!scene.canUndo} onclick={() => learn.edit('undo')} />
  {/if}
  <Steps {steps} {step} />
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

<style>
  h1 {
    flex: 1 1 auto;
  }
  section {
    --dock-height: 9rem;
    margin-top: -0.2rem;
  }
  /* On a small laptop the text cannot shrink with the window, so every board has a tighter form at this height. */
  @media (height < 660px) {
    header {
      margin-top: -0.7rem;
    }
    h1 {
      font-size: var(--font-title);
    }
    section {
      margin-block: -0.7rem -0.4rem;
    }
    .lead {
      font-size: var(--font-body);
      line-height: 1.25;
    }
  }
</style>
