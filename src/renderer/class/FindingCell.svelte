<script lang="ts">
  import { t } from '../../shared/messages'
  import type { Finding } from '../../shared/views/class'
  import LessonLink from '../learn/LessonLink.svelte'
  import { evidenceOf, strategyName } from '../words/strategy'
  import { STRATEGY_TONES } from './words'

  interface Props {
    finding: Finding
  }
  const { finding }: Props = $props()
</script>

{#if finding?.kind === 'strategy'}
  <div class="row spread">
    <span class="tag" data-tone={STRATEGY_TONES[finding.strategy.kind]}>
      {strategyName(finding.strategy.kind)}
    </span>
    {#if finding.lesson}<LessonLink lesson={finding.lesson} />{/if}
  </div>
  <p class="note">{evidenceOf(finding.strategy)}</p>
{:else if finding}
  <p class="note">{t('class.grades', finding)}</p>
{/if}

<style>
  .row {
    gap: 0 0.5rem;
  }
  p {
    padding-inline-start: 0.65rem;
  }
</style>
