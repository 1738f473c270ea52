<script lang="ts">
  import { typedNumberIn } from '../../../shared/typed-number'
  import type { LineBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { contains, sizeOf } from '../../../shared/spans'
  import type { Turn } from '../../../shared/vocabulary'
  import { takeFocus } from '../../focus'
  import GuessForm from '../../games/GuessForm.svelte'
  import { learn } from '../state.svelte'
  import Leftovers from './Leftovers.svelte'
  import ReplyTags from './ReplyTags.svelte'
  import Reply from './Reply.svelte'
  import SplitTrack from './SplitTrack.svelte'

  interface Props {
    board: LineBoard
    canPick: boolean
    turn: Turn | undefined
  }
  const { board, canPick, turn }: Props = $props()
  const { range, previews, sizeDecides, par, turns } = $derived(board)
  const id = $props.id()

  /** Without previews the guess is graded, so it must be the learner's own. */
  const firstAim = ({ previews, start }: LineBoard): number | undefined =>
    previews.length > 0 ? start : undefined
  // The slider and the field are two handles on one guess. Text that is no place on the line leaves a question mark.
  let aim = $derived(firstAim(board))
  let text = $derived(String(firstAim(board) ?? ''))
  const split = $derived(previews.find(({ guess }) => guess === aim))

  const spoken = $derived.by(() => {
    if (aim === undefined) return t('learn.line.notAimed')
    const worst = split?.leftovers.find(({ isWorst }) => isWorst)
    if (!split || !worst) return undefined
    const figures = { guess: split.guess, size: worst.size, needs: worst.needs }
    return t(sizeDecides ? 'learn.line.preview' : 'learn.line.previewNeeds', figures)
  })

  function aimAt(guess: number): void {
    if (!contains([range], guess)) return
    aim = guess
    text = String(guess)
  }
</script>

<div class="card board">
  {#if par !== null || turns.length > 0}<ReplyTags {board} />{/if}
  {#if par !== null}<Reply {turn} />{/if}

  <div class="handle" style:--cells={sizeOf([range])}>
    <SplitTrack
      {range}
      guess={canPick ? (aim ?? board.start) : turn?.guess}
      isUnknown={canPick && aim === undefined}
      numbers={board}
      {split}
      onstep={canPick ? (step) => aimAt((aim ?? board.start) + step) : undefined}
    />
    {#if canPick}
      <input
        class="overlay"
        type="range"
        form={id}
        dir="ltr"
        min={range[0]}
        max={range[1]}
        value={aim ?? board.start}
        aria-label={t('learn.line.aim')}
        aria-valuetext={spoken}
        oninput={({ currentTarget }) => aimAt(currentTarget.valueAsNumber)}
        {@attach takeFocus(true)}
      />
    {/if}
  </div>

  {#if previews.length > 0}
    <div class={['preview', { bands: previews.some(({ leftovers }) => leftovers.length > 2) }]}>
      {#if split}<Leftovers {split} {sizeDecides} />{/if}
    </div>
  {/if}

  {#if canPick}<GuessForm
      {id}
      bind:text
      ontype={(typing) => (aim = typedNumberIn(typing, range) ?? undefined)}
      onguess={(text) => learn.move({ kind: 'type', text })}
    />{/if}
</div>

<style>
  .handle {
    container-type: inline-size;
    position: relative;
  }
  .handle:has(:focus-visible) {
    --pin-outline: 0.14rem solid var(--accent);
  }
  /* A real slider lies unseen over the picture, with a thumb one cell wide. */
  [type='range'] {
    cursor: ew-resize;
    appearance: none;
  }
  [type='range']::-webkit-slider-thumb {
    width: max(1px, 100cqw / var(--cells));
    height: 6rem;
    appearance: none;
  }
  .preview {
    min-height: calc(1.8rem + 1.35 * var(--figure, var(--font-display)));
  }
  .bands {
    min-height: 6rem;
  }
</style>
