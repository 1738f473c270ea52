<!-- @component One attempt at a set: its mark, and the evidence for it. -->
<script lang="ts">
  import { starsText } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { SetView } from '../../../shared/views/class'
  import type { AttemptView } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import { evidenceOf, strategyName } from '../../words/strategy'
  import ReviewDialog from '../ReviewDialog.svelte'
  import GameButton from './GameButton.svelte'
  import StandingTag from './StandingTag.svelte'

  interface Props {
    set: SetView
    attempt: AttemptView
    isOneOfMany: boolean
    name: string
    /** Null where the teacher may not give it away. */
    ongive: (() => void) | null
  }
  const { set, attempt, isOneOfMany, name, ongive }: Props = $props()
  const { finding, splits } = $derived(attempt)
  let reviewed = $state.raw<{ code: string; attempt: string; index: number } | null>(null)
</script>

<div class="attempt">
  <div><StandingTag standing={attempt.attainment ?? 'unclear'} /></div>
  <div>
    <div class="row">
      {#each attempt.games as game, index (index)}
        <GameButton {game} onclick={() => (reviewed = { code: set.code, attempt: attempt.id, index })} />
      {/each}
    </div>
    <ul class="plain-list">
      {#if finding?.kind === 'strategy'}
        <li><b>{strategyName(finding.strategy.kind)}</b> · {evidenceOf(finding.strategy)}</li>
      {:else if set.games > 0}
        <li>
          {t('class.splits', splits)}{#if finding}&nbsp;· {t('class.grades', finding)}{/if}
        </li>
      {/if}
      {#each set.lessons as lesson, index (lesson)}
        {const steps = $derived(attempt.lessons[index] ?? { done: 0, steps: 0 })}
        <li><b>{t(`learn.${lesson}.title`)}</b> · {t('class.stepsDone', steps)}</li>
      {/each}
      {#each set.chapters as chapter, index (chapter)}
        <li><b>{t(`puzzles.${chapter}.name`)}</b> · {starsText(attempt.chapters[index] ?? 0)}</li>
      {/each}
    </ul>
    {#if isOneOfMany}
      <label class="checkbox">
        <input
          type="radio"
          name="counts-{set.code}"
          checked={attempt.counts}
          onchange={() => call('countAttempt', { code: set.code, attempt: attempt.id })}
        />
        {t('class.attempt.counts', { number: attempt.number })}
      </label>
    {/if}
    {#if ongive}<button class="link" onclick={ongive}>{t('class.give')}</button>{/if}
  </div>
</div>

{#if reviewed}
  {const game = $derived(reviewed)}
  <ReviewDialog
    ask={(send) => send('classReview', game)}
    index={game.index}
    {name}
    onclose={() => (reviewed = null)}
  />
{/if}

<style>
  .attempt {
    display: grid;
    grid-template-columns: minmax(6rem, auto) minmax(0, 1fr);
    gap: var(--space-3);
    align-items: baseline;
  }
  .row {
    gap: 0;
    margin-inline-start: -0.6rem;
  }
  ul,
  label {
    font-size: var(--font-small);
  }
</style>
