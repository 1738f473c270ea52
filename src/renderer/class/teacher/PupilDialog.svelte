<script lang="ts">
  import Trash from 'lucide-static/icons/trash-2.svg'
  import { feedbackOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { Overview, PupilView } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import CopyButton from '../../controls/CopyButton.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { isolated } from '../words'
  import AttemptCard from './AttemptCard.svelte'
  import { getCollector } from './collector.svelte'
  import GiveWork from './GiveWork.svelte'
  import { labelOf } from './looks'
  import PupilEdits from './PupilEdits.svelte'
  import StandingTag from './StandingTag.svelte'

  interface Props {
    id: string
    /** The set that it was opened from, if any. The feedback and a removal are about that one. */
    code: string | null
    overview: Overview
    onclose: () => void
  }
  const { id, code, overview, onclose }: Props = $props()
  const collector = getCollector()

  const classId = $derived(overview.class.id)
  const who = $derived({ class: classId, pupil: id })
  const report = fetched((send) => send('pupilReport', who), { live: true })
  const pupil = $derived(overview.pupils.find((each) => each.id === id))
  const name = $derived(pupil ? labelOf(pupil, overview.hidesNames) : '')
  const guidance = $derived(
    report.current?.sets
      .filter(({ set }) => (code ?? set.code) === set.code)
      .flatMap(({ attempts }) => attempts)
      .findLast(({ counts }) => counts)?.guidance,
  )
  let given = $state.raw<{ code: string; run: number } | null>(null)

  function give(to: PupilView | null): void {
    if (given) void collector.give(given, to)
    onclose()
  }

  function remove(): void {
    const removed = { name: isolated(pupil?.name ?? '') }
    void collector.offerUndo(call('removePupil', { ...who, code }), (hidesNames) =>
      hidesNames ? t('class.removed.hidden') : t('class.removed', removed),
    )
    onclose()
  }
</script>

<Dialog title={name} {onclose} wide>
  <Loaded from={report} waiting={t('class.collect.reading')}>
    {#snippet children(answer)}
      {#if answer}
        {const { studentId, email } = $derived(answer.pupil)}
        {#if (studentId ?? email) && !overview.hidesNames}
          <p class="row loose note breakable">
            {#if studentId}{t('class.pupil.id', { id: isolated(studentId) })}{/if}
            {#if email}<bdi>{email}</bdi>{/if}
          </p>
        {/if}
        {#if guidance}
          <h3 class="note">{t('class.pupil.feedback')}</h3>
          <div class="row callout stretch-first" data-tone="accent">
            <p class="lead">{feedbackOf(guidance)}</p>
            <CopyButton label={t('class.code.copy')} text={feedbackOf(guidance)} />
          </div>
        {/if}
        <dl>
          {#each answer.sets as { set, attempts, absence } (set.code)}
            <div class="row">
              <dt><bdi>{titleOf(set)}</bdi></dt>
              <dd class="stack snug">
                {#each attempts as attempt (attempt.id)}
                  <AttemptCard
                    {set}
                    {attempt}
                    isOneOfMany={attempts.length > 1}
                    {name}
                    ongive={overview.isKept ? () => (given = { code: set.code, run: attempt.run }) : null}
                  />
                {:else}
                  {const isExcused = $derived(absence === 'missing' || absence === 'waiting')}
                  <div class="row">
                    <StandingTag standing={absence ?? 'unclear'} />
                    {#if absence && overview.isKept}
                      <button
                        class="link"
                        onclick={() => call('excusePupil', { ...who, code: set.code, isExcused })}
                      >
                        {t(isExcused ? 'class.excuse' : 'class.excuse.not')}
                      </button>
                    {/if}
                  </div>
                {/each}
              </dd>
            </div>
          {/each}
        </dl>
        {#if overview.isKept}
          <PupilEdits report={answer} {overview} onjoined={onclose} />
          <div class="row end">
            <p class="note">{t(code === null ? 'class.pupil.remove.class' : 'class.pupil.remove.set')}</p>
            <button class="small danger" onclick={remove}>
              <Trash />
              {t(code === null ? 'class.pupil.remove' : 'class.pupil.removeFromSet')}
            </button>
          </div>
        {/if}
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

{#if given}<GiveWork {overview} except={id} onpick={give} onclose={() => (given = null)} />{/if}

<style>
  dl > div {
    gap: var(--space-1) var(--space-4);
    align-items: baseline;
    padding-block: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  dt {
    flex: 0 1 10rem;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  dd {
    flex: 1 1 20rem;
  }
</style>
