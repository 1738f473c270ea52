<script lang="ts">
  import { untrack } from 'svelte'
  import type { Subject } from '../../shared/learn'
  import type { LearnView } from '../../shared/views/learn'
  import Lesson from './Lesson.svelte'
  import Lessons from './Lessons.svelte'

  const view: LearnView = $props()

  // A new view of the same scene is ignored, so that a guess stays aimed and no remark is said again.
  const revision = $derived(view.session?.revision)
  const session = $derived(revision === undefined ? null : untrack(() => view.session))

  let justLeft = $state<Subject | null>(null)
  $effect(() => {
    if (session) justLeft = session.subject
  })
</script>

{#if session}
  {#key session.subject}<Lesson {session} />{/key}
{:else}
  <Lessons {view} {justLeft} />
{/if}
