<script lang="ts">
  import Compass from 'lucide-static/icons/compass.svg'
  import { LESSON_FOR_STRATEGY } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import type { Strategy } from '../../shared/views/coach'
  import Badge from '../controls/Badge.svelte'
  import Topic from '../controls/Topic.svelte'
  import LessonLink from '../learn/LessonLink.svelte'
  import { evidenceOf, strategyName } from '../words/strategy'

  const { strategy }: { strategy: Strategy } = $props()
  const id = $props.id()
  const lesson = $derived(LESSON_FOR_STRATEGY[strategy.kind])
</script>

<section class="card" aria-labelledby={id}>
  <h2 {id}>{t('statistics.strategy')}</h2>
  <div class="row">
    <Topic title={strategyName(strategy.kind)} text={evidenceOf(strategy)}><Badge icon={Compass} /></Topic>
    {#if lesson}<LessonLink {lesson} />{/if}
  </div>
</section>
