<!-- @component Endless's menu of difficulties, and the run at the chosen one. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { DIFFICULTIES, type Difficulty } from '../../shared/puzzles'
  import type { EndlessRun } from '../../shared/views/puzzles'
  import StreakTag from '../daily/StreakTag.svelte'

  interface Props {
    shown: EndlessRun
    onchoose: (difficulty: Difficulty) => void
  }
  const { shown, onchoose }: Props = $props()
  const { run, best } = $derived(shown)
</script>

<select
  class="quiet"
  aria-label={t('puzzles.endless.difficulty')}
  bind:value={() => shown.difficulty, onchoose}
>
  {#each DIFFICULTIES as value (value)}<option {value}>{t(`puzzles.endless.${value}`)}</option>{/each}
</select>
<StreakTag id="run" length={run} title={t('puzzles.endless.counts')}>
  {t('puzzles.endless.run', { run })}
</StreakTag>
{#if best > run}<span class="note">{t('puzzles.endless.best', { best })}</span>{/if}
