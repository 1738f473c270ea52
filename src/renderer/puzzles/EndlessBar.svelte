<!-- @component Endless's menu of difficulties, and the run at the chosen one. -->
<script lang="ts">
  import Flame from 'lucide-static/icons/flame.svg'
  import { t } from '../../shared/messages'
  import { DIFFICULTIES, type Difficulty } from '../../shared/puzzles'
  import type { EndlessRun } from '../../shared/views/puzzles'

  interface Props {
    shown: EndlessRun
    onchoose: (difficulty: Difficulty) => void
  }
  const { shown, onchoose }: Props = $props()
  const { run, best } = $derived(shown)
</script>

<select aria-label={t('puzzles.endless.difficulty')} bind:value={() => shown.difficulty, onchoose}>
  {#each DIFFICULTIES as value (value)}<option {value}>{t(`puzzles.endless.${value}`)}</option>{/each}
</select>
{#key run}
  <span id="run" class="tag" data-tone={run > 0 ? 'gold' : 'plain'} title={t('puzzles.endless.counts')}>
    <Flame />
    {t('puzzles.endless.run', { run })}
  </span>
{/key}
{#if best > run}<span class="note">{t('puzzles.endless.best', { best })}</span>{/if}

<style>
  select {
    min-height: 1.95rem;
    padding-block: 0;
  }
  [data-tone='gold'] {
    --icon-color: var(--flame);
    --icon-fill: var(--gold);
    animation: pop 360ms ease-out;
  }
</style>
