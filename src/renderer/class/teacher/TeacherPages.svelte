<script lang="ts">
  import FileDown from 'lucide-static/icons/file-down.svg'
  import { t } from '../../../shared/messages'
  import type { TeacherPage } from '../../../shared/views/class'
  import ProjectorBoard from './ProjectorBoard.svelte'
  import ClassOverview from './ClassOverview.svelte'
  import { Collector } from './collector.svelte'
  import Home from './Home.svelte'
  import SetPage from './SetPage.svelte'

  const { page }: { page: TeacherPage } = $props()

  const collector = new Collector(() => page)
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

{#if page.kind === 'home'}
  <Home {collector} />
{:else if page.kind === 'class'}
  {#key page.id}<ClassOverview id={page.id} {collector} />{/key}
{:else if page.kind === 'board'}
  {#key page.code}<ProjectorBoard code={page.code} {collector} />{/key}
{:else}
  {#key page.code}<SetPage code={page.code} {collector} />{/key}
{/if}
{#if isDraggedOver}<p class="target"><FileDown /> {t('class.collect.drop')}</p>{/if}

<style>
  .target {
    position: fixed;
    inset: 0.8rem;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    border: 0.2rem dashed var(--accent);
    border-radius: var(--card-radius);
    background: color-mix(in srgb, var(--accent-tint) 92%, transparent);
    color: var(--accent);
    font-size: var(--font-display);
    font-weight: 900;
    pointer-events: none;
  }
</style>
