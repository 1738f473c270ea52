<script lang="ts">
  import { t } from '../../shared/messages'
  import type { SkillFigures } from '../../shared/views/statistics'
  import Bar from '../picture/Bar.svelte'
  import Trend from './Trend.svelte'

  const { skill }: { skill: SkillFigures } = $props()
  const id = $props.id()

  const graded = $derived(skill.grades.reduce((sum, { guesses }) => sum + guesses, 0))
</script>

<section class="card">
  <div class="row spread">
    <h2>{t('statistics.skill.title', { skill: Math.round(skill.mean ?? 0) })}</h2>
    <p class="note">{t('statistics.skill.scope')}</p>
  </div>
  <div class="columns">
    <div>
      <h3 {id}>{t('statistics.skill.grades')}</h3>
      <table aria-labelledby={id}>
        <tbody>
          {#each skill.grades as { grade, guesses } (grade)}
            {const percent = $derived(graded && (100 * guesses) / graded)}
            <tr data-grade={grade}>
              <th scope="row"><span class="tag">{t(`grade.${grade}`)}</span></th>
              <td>
                <Bar scale={[1, graded]} spans={guesses > 0 ? [[1, guesses]] : []} />
                <span class="note">
                  {t('statistics.skill.share', { percent: Math.round(percent), count: guesses })}
                </span>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <Trend
      title={t('statistics.skill.trend')}
      yLabel={t('statistics.heading.skill')}
      trend={skill.trend}
      top={100}
    />
  </div>
</section>

<style>
  tr {
    border: none;
  }
  th {
    width: 1%;
    padding-inline-start: 0;
    white-space: nowrap;
  }
  td {
    padding-block: var(--space-2) var(--space-1);
    line-height: 1.2;
  }
</style>
