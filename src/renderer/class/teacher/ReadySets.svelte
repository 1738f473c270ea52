<!-- @component The ready-made sets that New set opens with. Each fills in the form, and is pressed until that is changed. -->
<script lang="ts" module>
  import ClipboardCheck from 'lucide-static/icons/clipboard-check.svg'
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import House from 'lucide-static/icons/house.svg'
  import type { Choices } from './GameOptions.svelte'

  /** The minutes are those of the lesson plan in docs/teaching.md, and a few more for joining. */
  export const READY_SETS = [
    { id: 'check', games: 3, lessons: 0, minutes: 10, icon: ClipboardCheck, tone: 'accent' },
    { id: 'starter', games: 2, lessons: 2, minutes: 20, icon: GraduationCap, tone: 'violet' },
    { id: 'homework', games: 0, lessons: 3, minutes: 20, icon: House, tone: 'gold' },
  ] as const
  export type ReadySet = (typeof READY_SETS)[number]

  export function choicesOf({ games, lessons }: ReadySet): Choices {
    return {
      mode: 'hilo',
      bound: '100',
      custom: '',
      chooser: 'fair',
      games,
      help: false,
      sameNumbers: false,
      holdsFeedback: true,
      lessons: (['first-steps', 'middle', 'race'] as const).slice(0, lessons),
      chapters: [],
    }
  }
</script>

<script lang="ts">
  import { t } from '../../../shared/messages'
  import Badge from '../../controls/Badge.svelte'

  const { choices, onchoose }: { choices: Choices; onchoose: (set: ReadySet) => void } = $props()

  const YOUNGEST = 8
  const textOf = (each: Choices): string =>
    JSON.stringify({ ...each, custom: '', lessons: each.lessons.toSorted() })
</script>

<div class="columns snug" style:--column-width="12rem" role="group" aria-label={t('class.ready')}>
  {#each READY_SETS as set (set.id)}
    {const isChosen = $derived(textOf(choicesOf(set)) === textOf(choices))}
    <button
      type="button"
      class="breakable"
      data-tone={set.tone}
      aria-pressed={isChosen}
      onclick={() => onchoose(set)}
    >
      <span class="inline">
        <Badge icon={set.icon} tone={set.tone} solid={isChosen} />{t(`class.ready.${set.id}`)}
      </span>
      <span class="text">{t(`class.ready.${set.id}.text`)}</span>
      <span class="facts">{t('class.ready.facts', { age: YOUNGEST, minutes: set.minutes })}</span>
    </button>
  {/each}
</div>

<style>
  button {
    flex-direction: column;
    align-items: start;
    padding: var(--space-3);
    line-height: 1.2;
    text-align: start;
  }
  [aria-pressed='true'] {
    border-color: var(--solid);
    background: var(--tint);
    box-shadow: inset 0 0 0 1px var(--solid);
  }
  .text {
    flex: 1;
    font-size: var(--font-small);
    font-weight: 500;
  }
  .facts {
    color: var(--ink);
    font-size: var(--font-small);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 0.2rem solid Highlight;
    }
  }
</style>
