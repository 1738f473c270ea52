<script lang="ts">
  import type { SkillFigures } from '../../shared/views/statistics'
  import { guessCount } from '../words/numbers'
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
      return { tick: grade, name: grade, value, text: `${Math.round(value)}% (${guessCount(guesses)})` }
    }),
  )
</script>

<section class="card">
  <div class="row spread">
    <h2>Skill: {Math.round(skill.mean ?? 0)} on average</h2>
    <p class="note">At every bound, without hinted games</p>
  </div>
  <div class="columns">
    <Chart title="Share of each grade" shape="bars" xLabel="Grade" yLabel="% of guesses" points={shares} />
    <Trend measure="Skill" trend={skill.trend} top={100} />
  </div>
</section>
