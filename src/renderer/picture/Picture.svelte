<script lang="ts">
  import type { Spans } from '../../shared/spans'
  import type { BandView, TurnView } from '../../shared/views/play'
  import type { Mode, RuleSetId } from '../../shared/vocabulary'
  import Bands from './Bands.svelte'
  import Bar from './Bar.svelte'
  import Hundreds from './Hundreds.svelte'
  import NumberLine from './NumberLine.svelte'
  import Replies from './Replies.svelte'
  import { MOST_TILES } from './scale'
  import Staircase from './Staircase.svelte'
  import Tiles from './Tiles.svelte'

  /** Draws a position in the way that suits its rules and its bound, and fills the column that it stands in. */
  interface Props {
    rules: RuleSetId
    bound: number
    /** Null shows only the guesses and their replies. */
    possible: Spans | null
    fitAll?: Spans | null
    turns: readonly TurnView[]
    /** Without them there is no key to the temperatures. */
    bands?: readonly BandView[]
    mode?: Mode
    /** A number to point out: a hint, the computer's question or the secret. */
    marked?: number | null
    /** Without it, the guesses are the computer's. */
    onguess?: (number: number) => void
  }
  const { rules, bound, possible, fitAll, turns, bands, mode, marked = null, onguess }: Props = $props()

  const isSmall = $derived(bound <= MOST_TILES)
  const whole = $derived([1, bound] as const)
</script>

{#if rules === 'hot-cold'}
  {#if isSmall}
    {#if possible}<div class="slim"><Bar scale={whole} spans={possible} /></div>{/if}
    <Tiles range={whole} {possible} {turns} {marked} {onguess} />
  {:else}
    <Hundreds {bound} {possible} {turns} {marked} {onguess} />
  {/if}
  <Replies {turns} guesser={onguess ? 'player' : 'computer'} />
  {#if bands}<Bands {bands} />{/if}
{:else}
  {#if possible}<NumberLine {bound} {possible} {fitAll} {turns} {mode} />{/if}
  {#if isSmall}
    {#if !possible}<Replies {turns} {mode} />{/if}
    <Tiles range={whole} {possible} {fitAll} {turns} {mode} {marked} {onguess} />
  {:else if possible}
    <Staircase {bound} {turns} {mode} />
  {:else}
    <div class="alone"><Replies {turns} {mode} large /></div>
  {/if}
{/if}

<style>
  .slim {
    --bar-motion: 320ms;
  }
  .alone {
    margin-block: auto;
    padding-bottom: 2rem;
    text-align: center;
  }
</style>
