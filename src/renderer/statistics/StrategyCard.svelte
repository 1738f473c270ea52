<script lang="ts">
  import Compass from 'lucide-static/icons/compass.svg'
  import { LESSON_FOR_STRATEGY } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import type { Strategy } from '../../shared/views/coach'
  import Badge from '../controls/Badge.svelte'
  import LessonLink from '../learn/LessonLink.svelte'
  import { evidenceOf, strategyName } from '../words/strategy'

  const { strategy }: { strategy: Strategy } = $props()
  const id = $props.id()
  const lesson = $derived(LESSON_FOR_STRATEGY[strategy.kind])
</script>

<section class="card row" aria-labelledby={id}>
  <Badge icon={Compass} />
  <div>
    <h2 {id} class="note">{t('statistics.strategy')}</h2>
    <p class="headline">{strategyName(strategy.kind)}</p>
  </div>
  <div class="evidence">
    <p class="note">{evidenceOf(strategy)}</p>
    {#if lesson}<LessonLink {lesson} />{/if}
  </div>
</section>

<style>
  .card {
    padding-block: var(--space-3);
  }
  .evidence {
    flex: 1 1 12rem;
    text-align: end;
  }
</style>
