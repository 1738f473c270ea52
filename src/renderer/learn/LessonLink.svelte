<script lang="ts">
  import type { LessonId } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'
  import { lessonRoute } from './open-lesson'

  const { lesson }: { lesson: LessonId } = $props()
</script>

<button type="button" class="link" onclick={() => call('show', { detour: lessonRoute(lesson) })}>
  {t('learn.link', { title: t(`learn.${lesson}.title`) })}
</button>
