<script lang="ts">
  import FileDown from 'lucide-static/icons/file-down.svg'
  import { t } from '../../../shared/messages'
  import type { TeacherPage } from '../../../shared/views/class'
  import type { ClassProgress, SetResults } from '../../../shared/views/class-results'
  import ClassOverview from './ClassOverview.svelte'
  import { Collector, setCollector, subjectOf } from './collector.svelte'
  import Graded from './Graded.svelte'
  import Home from './Home.svelte'
  import ProjectorBoard from './ProjectorBoard.svelte'
  import SetPage from './SetPage.svelte'

  const { page }: { page: TeacherPage } = $props()
  const subject = $derived(subjectOf(page))

  const collector = setCollector(new Collector(() => page))
  $effect(() => {
    if (!collector.notice) collector.dismiss()
  })
  let isDraggedOver = $state(false)
  const isInDialog = (): boolean => document.querySelector('dialog[open]') !== null

  function dragOver(event: DragEvent): void {
    if (isInDialog()) return
    event.preventDefault()
    isDraggedOver = true
  }

  function drop(event: DragEvent): void {
    isDraggedOver = false
    if (isInDialog() || !event.dataTransfer) return
    event.preventDefault()
    void collector.drop(event.dataTransfer)
  }
</script>

<svelte:window
  ondragover={dragOver}
  ondragleave={({ relatedTarget }) => (isDraggedOver &&= relatedTarget !== null)}
  ondrop={drop}
  onpaste={() => isInDialog() || collector.take('clipboard')}
/>

{#key subject}
  {#if page.kind === 'home'}
    <Home />
  {:else if page.kind === 'class'}
    <Graded ask={(send) => send('classProgress', subject)}>
      {#snippet children(progress: ClassProgress)}<ClassOverview {progress} />{/snippet}
    </Graded>
  {:else if page.kind === 'board'}
    <ProjectorBoard code={subject} />
  {:else}
    <Graded ask={(send) => send('setResults', subject)}>
      {#snippet children(results: SetResults)}<SetPage {results} />{/snippet}
    </Graded>
  {/if}
{/key}
{#if isDraggedOver}<p class="target inline centred headline"><FileDown /> {t('class.collect.drop')}</p>{/if}

<style>
  .target {
    position: fixed;
    inset: 0.8rem;
    border: 0.2rem dashed var(--accent);
    border-radius: var(--card-radius);
    background: color-mix(in srgb, var(--accent-tint) 92%, transparent);
    color: var(--accent);
    font-size: var(--font-display);
    pointer-events: none;
  }
</style>
