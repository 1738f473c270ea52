<!-- @component One puzzle, from its first guess to its result. -->
<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import { t } from '../../shared/messages'
  import { formatDate } from '../../shared/messages/format'
  import type { PuzzleMove } from '../../shared/puzzle-calls'
  import { rungOf } from '../../shared/puzzles'
  import { typedNumberIn } from '../../shared/typed-number'
  import type { PuzzleView } from '../../shared/views/puzzles'
  import { app, call } from '../client.svelte'
  import UndoButton from '../controls/UndoButton.svelte'
  import GuessForm from '../games/GuessForm.svelte'
  import { levelName } from './level-name'
  import { openPuzzle } from './open-puzzle'
  import PuzzleAside from './PuzzleAside.svelte'
  import PuzzleResult from './PuzzleResult.svelte'
  import { DRAWINGS } from './twists'
  import { isBand } from './words'

  interface Props {
    view: PuzzleView
  }
  const { view }: Props = $props()
  const { id: puzzle, replies, starts } = $derived(view)
  const id = $props.id()
  const rung = $derived(rungOf(puzzle))
  const Drawing = $derived(DRAWINGS[view.level.chapter])
  const hasGuessed = $derived(view.steps.length > 0)

  let aim = $state<number | null>(null)

  async function move(move: PuzzleMove): Promise<void> {
    await call('moveInPuzzle', { puzzle, move })
    aim = null
  }

  async function guess(text: string): Promise<boolean> {
    await move({ kind: 'guess', text })
    if (!view.remark && app.view.settings.sound) void sound(view)
    return !view.remark
  }

  async function sound({ steps, ending }: PuzzleView): Promise<void> {
    const { playSound } = await import('../games/sounds')
    const reply = steps.at(-1)?.reply ?? 'wrong'
    if (ending) playSound(ending.stars > 0 ? 'won' : 'lost')
    else if (isBand(reply)) playSound(reply)
    else playSound(['high', 'was-high', 'warmer'].includes(reply) ? 'high' : 'low')
  }
</script>

<!-- The ladder may have been scrolled. -->
<header class="row" {@attach (header) => header.scrollIntoView({ block: 'end' })}>
  <button class="quiet" onclick={() => openPuzzle(null)}><ArrowLeft /> {t('puzzles.back')}</button>
  <h1>{rung ? levelName(rung) : t('puzzles.dated', { date: formatDate(puzzle) })}</h1>
  <UndoButton class="quiet" aria-disabled={!hasGuessed} onclick={() => move({ kind: 'undo' })} />
  <button class="quiet" onclick={() => move({ kind: 'start-again' })}>
    <RotateCcw />
    {t('puzzles.startAgain')}
  </button>
</header>

<!-- Named by the rule, so that a screen reader says it as the focus comes in. -->
<section aria-labelledby="{id}-rule">
  <Drawing
    {view}
    {aim}
    {replies}
    ruleId="{id}-rule"
    onaim={(number) => (aim = number)}
    onguess={(number) => guess(String(number))}
  >
    {#snippet aside()}<PuzzleAside {view} onmove={move} />{/snippet}
  </Drawing>
  {#if view.ending}
    <PuzzleResult {view} ending={view.ending} onmove={move} />
  {:else}
    <div class="row spread dock">
      <GuessForm
        gameInProgress="{puzzle} {starts}"
        onguess={guess}
        ontype={(text) => (aim = typedNumberIn(text, [1, view.level.bound]))}
      />
      <button onclick={() => move({ kind: 'hint' })}><Lightbulb /> {t('game.hint')}</button>
    </div>
  {/if}
</section>

<style>
  header > :first-child {
    margin-inline-start: -0.5rem;
  }
  h1 {
    flex: 1 1 auto;
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    margin-top: -0.2rem;
  }
  /* The field takes the focus, which must not scroll the rule out of sight. */
  @media (height >= 26rem) {
    .dock {
      position: sticky;
      bottom: 0;
      z-index: 2;
      margin-top: -0.4rem;
      padding-block: var(--space-2);
      background: var(--page);
    }
  }
</style>
