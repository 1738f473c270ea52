<script lang="ts">
  import Loaded from '../failure/Loaded.svelte'
  import Lesson from './Lesson.svelte'
  import Lessons from './Lessons.svelte'
  import { learn } from './state.svelte'

  const source = learn.follow()
</script>

<Loaded from={source}>
  {#snippet children(view)}
    {#if view.session}
      {#key view.session.subject}<Lesson session={view.session} />{/key}
    {:else}
      <Lessons {view} />
    {/if}
  {/snippet}
</Loaded>
