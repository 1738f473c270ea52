<!-- @component Asks whose a hand-in is, one at a time. Until then it counts for nobody. -->
<script lang="ts">
  import { titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { formatTime } from '../../../shared/messages/format'
  import type { Overview, PupilView, WorkQuestion } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import { isolated } from '../words'
  import { getCollector } from './collector.svelte'
  import GiveWork from './GiveWork.svelte'
  import { labelOf } from './looks'
  import Strip from './Strip.svelte'

  const { overview }: { overview: Overview } = $props()
  const { give } = getCollector()
  const { questions, hidesNames } = $derived(overview)
  const [question] = $derived(questions)

  /** More would not fit, and the dialog offers everyone. */
  const MOST_OFFERED = 4
  let picking = $state.raw<WorkQuestion | null>(null)

  const showNames = (): Promise<void> =>
    call('hideNames', { of: { class: overview.class.id }, areHidden: false })

  function answer({ set, run }: WorkQuestion, to: PupilView | null): void {
    picking = null
    void give({ code: set.code, run }, to)
  }
</script>

{#if question && hidesNames}
  <Strip tone="gold">
    <p>{t('class.question.hidden', { count: questions.length })}</p>
    <button class="small" onclick={showNames}>{t('class.question.show')}</button>
  </Strip>
{:else if question}
  <Strip tone="gold">
    <div>
      <p>{t('class.question', { name: isolated(question.name) })}</p>
      <p class="note">
        {t('class.question.about', {
          set: isolated(titleOf(question.set)),
          time: formatTime(question.startedAt, { dateStyle: 'medium', timeStyle: 'short' }),
        })}
        {#if questions.length > 1}{t('class.question.more', { count: questions.length - 1 })}{/if}
      </p>
    </div>
    <div class="row snug">
      {#each question.candidates.slice(0, MOST_OFFERED) as pupil (pupil.id)}
        <button class="small" onclick={() => answer(question, pupil)}>
          <bdi>{labelOf(pupil, false)}</bdi>
        </button>
      {/each}
      <button class="small" onclick={() => answer(question, null)}>{t('class.question.new')}</button>
      <button class="quiet" onclick={() => (picking = question)}>{t('class.question.other')}</button>
    </div>
  </Strip>
{/if}

{#if picking}
  {const asked = $derived(picking)}
  <GiveWork {overview} onpick={(to) => answer(asked, to)} onclose={() => (picking = null)} />
{/if}
