<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { PlayView } from '../../shared/views/play'
  import { call, typed } from '../client.svelte'
  import { takeFocus } from '../focus'

  interface Props {
    play: PlayView
    /** HiLo's classic order: the button, then a field without a visible label. */
    classic?: boolean
    children?: Snippet
  }
  const { play, classic = false, children }: Props = $props()
  const id = $props.id()
  let field: HTMLInputElement

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const input = field
    const text = input.value
    // Emptied at once, so that quick typing goes into the next guess.
    input.value = ''
    input.focus()
    const counted = await call('guess', { slot: play.id, text: typed(text) })
    if (counted || input.value !== '') return
    input.value = text
    input.select()
  }

  const gameInProgress = $derived(play.game?.outcome === null && play.game.id)
  $effect(() => {
    if (gameInProgress) field.value = ''
  })
</script>

<form class="row centred" data-once onsubmit={submit}>
  {#if classic}<button class="primary">Guess</button>{/if}
  <label for={id} class={{ 'visually-hidden': classic }}>Guess a number:</label>
  <input
    {id}
    type="text"
    inputmode="numeric"
    autocomplete="off"
    class={{ wide: play.mode === 'hilo' }}
    bind:this={field}
    {@attach takeFocus(gameInProgress)}
  />
  {#if !classic}<button class={{ primary: gameInProgress }}>Guess</button>{/if}
  {@render children?.()}
</form>

<style>
  input {
    width: 5.5em;
    padding-block: 4px;
    font-size: 1.2rem;
    font-weight: 600;
  }
  input.wide {
    width: 9.6em;
  }
</style>
