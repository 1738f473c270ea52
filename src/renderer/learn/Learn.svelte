<script lang="ts">
  import { app } from '../client.svelte'
  import Lesson from './Lesson.svelte'
  import Lessons from './Lessons.svelte'
  import { learn } from './state.svelte'

  // Any action outside Learn may have changed who is playing, or what they have done.
  $effect(() => {
    if (app.view.screen.kind === 'learn') void learn.refresh()
  })
  $effect(() => () => learn.forget())
</script>

{#if learn.view?.session}
  {#key learn.view.session.subject}<Lesson session={learn.view.session} next={learn.view.next} />{/key}
{:else if learn.view}
  <Lessons view={learn.view} />
{/if}
