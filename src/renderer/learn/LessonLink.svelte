<script lang="ts">
  import type { LessonId } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import { openLesson } from './open-lesson'

  interface Props {
    lesson: LessonId
  }
  const { lesson }: Props = $props()
</script>

<button type="button" class="link" onclick={() => openLesson(lesson)}>
  {t('learn.link', { title: t(`learn.${lesson}.title`) })}
</button>
