<script lang="ts">
  import type { LineBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { contains, sizeOf } from '../../../shared/spans'
  import type { Turn } from '../../../shared/vocabulary'
  import { typed } from '../../client.svelte'
  import { takeFocus } from '../../focus'
  import { isLooseDigit } from '../../presses'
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
  let field = $state<HTMLInputElement>()

  // The slider and the field are two handles on this one text. Only the main process reads it as a guess.
  let text = $derived(firstText(board))
  /** Text that is no place on the line has no preview, and leaves a question mark on the pin. */
  const aim = $derived(
    /^\d+$/.test(text.trim()) && contains([range], Number(text)) ? Number(text) : undefined,
  )
  const split = $derived(previews.find(({ guess }) => guess === aim))

  const spoken = $derived.by(() => {
    if (aim === undefined) return t('learn.line.notAimed')
    const worst = split?.leftovers.find(({ isWorst }) => isWorst)
    if (!split || !worst) return undefined
    const figures = { guess: split.guess, size: worst.size, needs: worst.needs }
    return t(sizeDecides ? 'learn.line.preview' : 'learn.line.previewNeeds', figures)
  })

  /** Without previews the guess is graded, so it must be the learner's own. */
  function firstText({ previews, start }: LineBoard): string {
    return previews.length > 0 ? String(start) : ''
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    await learn.move({ kind: 'type', text: typed(text) })
    if (document.activeElement === field) field?.select()
  }
</script>

<!-- A digit is meant for the field, wherever the focus is. -->
<svelte:window onkeydown={(event) => isLooseDigit(event) && field?.focus()} />

<form class="card board" onsubmit={submit}>
  {#if par !== null || turns.length > 0}<ReplyTags {board} />{/if}
  {#if par !== null}<Reply {turn} />{/if}

  <div class="handle" style:--cells={sizeOf([range])}>
    <SplitTrack
      {range}
      guess={canPick ? (aim ?? board.start) : turn?.guess}
      isUnknown={canPick && aim === undefined}
      shades={board}
      {split}
      movable={canPick}
    />
    {#if canPick}
      <input
        type="range"
        dir="ltr"
        min={range[0]}
        max={range[1]}
        value={aim ?? board.start}
        aria-label={t('learn.line.aim')}
        aria-valuetext={spoken}
        oninput={({ currentTarget }) => (text = currentTarget.value)}
        {@attach takeFocus(true)}
      />
    {/if}
  </div>

  {#if previews.length > 0}
    <div class={['preview', { bands: previews.some(({ leftovers }) => leftovers.length > 2) }]}>
      {#if split}<Leftovers {split} {sizeDecides} />{/if}
    </div>
  {/if}

  {#if canPick}
    <div class="row centred">
      <label for={id}>{t('game.field')}</label>
      <input
        {id}
        type="text"
        inputmode="numeric"
        autocomplete="off"
        size={String(board.bound).length + 1}
        bind:value={text}
        bind:this={field}
        onfocus={() => field?.select()}
      />
      <button class="primary large">{t('game.guess')}</button>
    </div>
  {/if}
</form>

<style>
  .handle {
    container-type: inline-size;
    position: relative;
    /* Room for the pin at either end. */
    margin-inline: 0.5rem;
  }
  .handle:has(:focus-visible) :global(b) {
    outline: 0.14rem solid var(--accent);
    outline-offset: 0.12rem;
  }
  /* A real slider lies unseen over the picture, with a thumb one cell wide. */
  [type='range'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
    appearance: none;
  }
  [type='range']::-webkit-slider-thumb {
    width: max(1px, 100cqw / var(--cells));
    height: 6rem;
    appearance: none;
  }
  .preview {
    min-height: 4.9rem;
  }
  .bands {
    min-height: 6rem;
  }
  [type='text'] {
    font-size: 1.2rem;
    font-weight: 800;
  }
</style>
