<!-- @component One puzzle, from its first guess to its result. -->
<script lang="ts">
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import { t } from '../../shared/messages'
  import { formatDate } from '../../shared/messages/format'
  import type { PuzzleMove } from '../../shared/puzzle-calls'
  import { endlessId, isPuzzleCode, levelOf } from '../../shared/puzzles'
  import { typedNumberIn } from '../../shared/typed-number'
  import type { PuzzleView } from '../../shared/views/puzzles'
  import { call, guardNewGame } from '../client.svelte'
  import BackButton from '../controls/BackButton.svelte'
  import Confirm from '../controls/Confirm.svelte'
  import UndoButton from '../controls/UndoButton.svelte'
  import GuessForm from '../games/GuessForm.svelte'
  import HintButton from '../games/HintButton.svelte'
  import { playSound } from '../games/sounds'
  import { isBand } from '../words/replies'
  import EndlessBar from './EndlessBar.svelte'
  import { levelName, openPuzzle } from './open-puzzle'
  import PuzzleResult from './PuzzleResult.svelte'
  import Stage from './Stage.svelte'
  import { goalOf } from './words'

  const { view }: { view: PuzzleView } = $props()
  const { id: puzzle, starts, endless } = $derived(view)
  const id = $props.id()
  const [first, second] = $derived(view.puzzle.twists)
  const hasGuessed = $derived(view.steps.length > 0)
  const hintCost = $derived(endless?.run ? 'puzzles.endless.risk' : 'game.hint.cost')

  let text = $state('')
  let pointed = $state<number | null>(null)
  const aim = $derived(pointed ?? typedNumberIn(text, [1, view.puzzle.bound]))
  let isAskingToRestart = $state(false)

  /** Starting again after a guess ends a run, so it asks first. New Game in the menu does too. */
  async function mayRestart(): Promise<boolean> {
    isAskingToRestart = hasGuessed && endless?.verdict === 'open' && endless.run > 0
    return !isAskingToRestart
  }
  $effect(() => guardNewGame(mayRestart))

  function restart(isSure: boolean): void {
    isAskingToRestart = false
    if (isSure) void move({ kind: 'start-again' })
  }

  function titleOf(): string {
    const level = levelOf(puzzle)
    if (level) return levelName(level)
    if (endless) return t('puzzles.endless')
    return isPuzzleCode(puzzle)
      ? t('puzzles.coded', { code: puzzle })
      : t('puzzles.dated', { date: formatDate(puzzle) })
  }

  async function move(move: PuzzleMove): Promise<void> {
    await call('moveInPuzzle', { puzzle, move })
    pointed = null
  }

  async function guess(text: string): Promise<boolean> {
    await move({ kind: 'guess', text })
    const isCounted = !view.remark || !!view.ending
    if (isCounted) sound(view)
    return isCounted
  }

  function sound({ steps, ending }: PuzzleView): void {
    const reply = steps.at(-1)?.reply ?? 'wrong'
    if (ending) playSound(ending.stars > 0 ? 'won' : 'lost')
    else if (isBand(reply)) playSound(reply)
    else playSound(['high', 'was-high', 'warmer'].includes(reply) ? 'high' : 'low')
  }
</script>

<!-- The ladder may have been scrolled. -->
<header class="row" {@attach (header) => header.scrollIntoView({ block: 'end' })}>
  <BackButton label={t('puzzles.back')} onclick={() => openPuzzle(null)} />
  <div class="row title">
    <h1>{titleOf()}</h1>
    {#if endless}<EndlessBar
        shown={endless}
        onchoose={(difficulty) => openPuzzle(endlessId(difficulty))}
      />{/if}
  </div>
  <UndoButton class="quiet" aria-disabled={!hasGuessed} onclick={() => move({ kind: 'undo' })} />
  <button class="quiet" onclick={async () => (await mayRestart()) && restart(true)}>
    <RotateCcw />
    {t('puzzles.startAgain')}
  </button>
</header>

<!-- Named by the rule, so that a screen reader says it as the focus comes in. Each start draws it anew for that. -->
{#key starts}
  <section class="fill" aria-labelledby="{id}-rule">
    <p class="lead" id="{id}-rule">
      {goalOf(view.puzzle, view.par)}
      {t(`puzzles.${first}.rule`)}
      {#if second}<br />{t(`puzzles.${second}.rule`)}{/if}
    </p>
    <Stage
      stage={{ view, aim }}
      onaim={(number) => (pointed = number)}
      onguess={(number) => guess(String(number))}
      onmove={move}
    />
    {#if view.ending}
      <PuzzleResult {view} ending={view.ending} onmove={move} />
    {:else}
      <div class="row spread dock">
        <GuessForm
          gameInProgress={String(starts)}
          onguess={guess}
          ontype={() => (pointed = null)}
          bind:text
        />
        <div class="row">
          {#if endless?.code}
            <button onclick={() => call('nextEndlessPuzzle', endless.difficulty)}>
              {t('puzzles.endless.next')}
            </button>
          {/if}
          <HintButton
            cost={view.hasHint || view.miss || endless?.code ? null : t(hintCost)}
            onclick={() => move({ kind: 'hint' })}
          />
        </div>
      </div>
    {/if}
  </section>
{/key}

{#if isAskingToRestart && endless}
  <Confirm
    title={t('puzzles.endless.restart', endless)}
    text={t('puzzles.endless.counts')}
    action={t('puzzles.startAgain')}
    onanswer={restart}
  />
{/if}

<style>
  .title {
    flex: 1 1 auto;
  }
  /* The hint's cost would take a row of its own from the tiles. */
  @container page (width < 38rem) {
    .dock {
      --hint-cost: none;
    }
  }
  section {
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
      box-shadow: 0 1rem var(--page);
    }
  }
</style>
