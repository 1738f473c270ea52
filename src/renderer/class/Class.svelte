<script lang="ts">
  import type { ClassPage } from '../../shared/views/class'
  import { app } from '../client.svelte'
  import Join from './pupil/Join.svelte'
  import RunPage from './pupil/RunPage.svelte'
  import TeacherPages from './teacher/TeacherPages.svelte'

  const { page }: { page: ClassPage } = $props()
</script>

<!-- Nothing that one player typed, opened or was told is left for the next. -->
{#key app.view.player.id}
  {#if page.kind === 'join'}
    {#key page.set.code}<Join {...page} />{/key}
  {:else if page.kind === 'game' || page.kind === 'run'}
    {#key page.run.id}<RunPage {page} />{/key}
  {:else}
    <TeacherPages {page} />
  {/if}
{/key}
