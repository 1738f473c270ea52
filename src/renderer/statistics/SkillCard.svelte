<script lang="ts">
  import { t } from '../../shared/messages'
  import type { SkillFigures } from '../../shared/views/statistics'
  import Chart from './Chart.svelte'
  import Trend from './Trend.svelte'

  interface Props {
    skill: SkillFigures
  }
  const { skill }: Props = $props()

  const graded = $derived(skill.grades.reduce((sum, { guesses }) => sum + guesses, 0))
  const shares = $derived(
    skill.grades.map(({ grade, guesses }) => {
      const value = (100 * guesses) / graded
      return {
        tick: grade,
        name: grade,
        value,
        text: t('statistics.skill.share', { percent: Math.round(value), count: guesses }),
      }
    }),
  )
</script>

<section class="card">
  <div class="row spread">
    <h2>{t('statistics.skill.title', { skill: Math.round(skill.mean ?? 0) })}</h2>
    <p class="note">{t('statistics.skill.scope')}</p>
  </div>
  <div class="columns">
    <Chart
      title={t('statistics.skill.grades')}
      shape="bars"
      xLabel={t('statistics.heading.grade')}
      yLabel={t('statistics.heading.share')}
      points={shares}
    />
    <Trend
      title={t('statistics.skill.trend')}
      yLabel={t('statistics.heading.skill')}
      trend={skill.trend}
      top={100}
    />
  </div>
</section>
