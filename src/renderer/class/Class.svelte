<script lang="ts">
  import type { ClassPage } from '../../shared/views/class'
  import Join from './Join.svelte'
  import Run from './Run.svelte'
  import TeacherPages from './TeacherPages.svelte'

  interface Props {
    page: ClassPage
  }
  const { page }: Props = $props()
</script>

{#if page.kind === 'join'}
  {#key page.set.code}<Join {...page} />{/key}
{:else if page.kind === 'run'}
  {#key page.run.id}<Run {...page} />{/key}
{:else}
  <TeacherPages {page} />
{/if}
