<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { GradingProgress } from '../../../shared/views/class-results'

  const { progress }: { progress: GradingProgress | null } = $props()
</script>

{#if progress}
  <label class="row">
    {t('class.collect.grading', progress)}
    <progress value={progress.graded} max={progress.total}></progress>
  </label>
{/if}

<style>
  label {
    font-weight: 700;
  }
  progress {
    flex: 1;
  }
</style>
