<!-- @component The ready-made sets that New set opens with. Each fills in the form. -->
<script lang="ts" module>
  import ClipboardCheck from 'lucide-static/icons/clipboard-check.svg'
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import House from 'lucide-static/icons/house.svg'

  /** The minutes are those of the lesson plan in docs/teaching.md, and a few more for joining. */
  export const READY_SETS = [
    { id: 'check', games: 3, lessons: [], age: 8, minutes: 10, icon: ClipboardCheck, tone: 'accent' },
    {
      id: 'starter',
      games: 2,
      lessons: ['first-steps', 'middle'],
      age: 8,
      minutes: 20,
      icon: GraduationCap,
      tone: 'violet',
    },
    {
      id: 'homework',
      games: 0,
      lessons: ['first-steps', 'middle', 'race'],
      age: 8,
      minutes: 20,
      icon: House,
      tone: 'gold',
    },
  ] as const
  export type ReadySet = (typeof READY_SETS)[number]
</script>

<script lang="ts">
  import { t } from '../../../shared/messages'
  import Badge from '../../controls/Badge.svelte'

  const { chosen, onchoose }: { chosen: ReadySet; onchoose: (set: ReadySet) => void } = $props()
</script>

<div class="columns snug" role="group" aria-label={t('class.ready')}>
  {#each READY_SETS as set (set.id)}
    <button type="button" data-tone={set.tone} aria-pressed={set === chosen} onclick={() => onchoose(set)}>
      <span class="inline">
        <Badge icon={set.icon} tone={set.tone} solid={set === chosen} />
        {t(`class.ready.${set.id}`)}
      </span>
      <span class="note">{t(`class.ready.${set.id}.text`)}</span>
      <span class="facts">{t('class.ready.facts', { age: set.age, minutes: set.minutes })}</span>
    </button>
  {/each}
</div>

<style>
  .columns {
    --column-width: 12rem;
  }
  button {
    flex-direction: column;
    gap: var(--space-2);
    align-items: start;
    justify-content: start;
    padding: var(--space-3);
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: start;
  }
  [aria-pressed='true'] {
    border-color: var(--solid);
    background: var(--tint);
    box-shadow: inset 0 0 0 1px var(--solid);
  }
  .inline {
    gap: var(--space-3);
  }
  .note {
    font-weight: 500;
  }
  [aria-pressed='true'] .note {
    color: var(--text);
  }
  .facts {
    margin-top: auto;
    color: var(--ink);
    font-size: var(--font-small);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 0.2rem solid Highlight;
    }
  }
</style>
