<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import { subjectAfter } from '../../shared/learn'
  import type { SessionView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import { takeFocus } from '../focus'
  import { LOOKS } from './looks'
  import { openLesson } from './open-lesson'

  const { session }: { session: SessionView } = $props()
  const { subject, steps } = $derived(session)
  const { Icon, tone } = $derived(LOOKS[subject])

  const { heading, moral, onward, label } = $derived.by(() => {
    if (subject !== 'practise') {
      const onward = subjectAfter(subject)
      const label = t('learn.nextLesson', { title: t(`learn.${onward}.title`) })
      return { heading: t('learn.finished'), moral: t(`learn.${subject}.moral`), onward, label }
    }
    const right = steps.filter((result) => result === 'done').length
    return {
      heading: t('learn.practise.score', { right, count: steps.length }),
      moral: t(right === steps.length ? 'learn.practise.clean' : 'learn.practise.later'),
      onward: subject,
      label: t('learn.practise.more'),
    }
  })
</script>

<ResultPanel {heading} won={steps.includes('done')} {tone} large>
  {#snippet emblem()}<Icon />{/snippet}
  <p class="lead">{moral}</p>
  {#snippet actions()}
    <button class="large" onclick={() => openLesson(null)}>{t('learn.back')}</button>
    <button class="large primary" onclick={() => openLesson(onward)} {@attach takeFocus(true)}>
      {label}
      <ArrowRight />
    </button>
  {/snippet}
</ResultPanel>
