<script lang="ts">
  import { t } from '../../shared/messages'
  import { typed } from '../client.svelte'
  import { takeFocus } from '../focus'
  import { isLooseDigit } from '../presses'

  interface Props {
    /** Names the game in progress, if there is one. Each new name empties the field and gives it the focus. */
    gameInProgress: string | false
    /** Settles to whether the text counted as a guess. */
    onguess: (text: string) => Promise<boolean>
    ontype?: (text: string) => void
    /** HiLo's classic order: the button, then a field that shows its label inside. */
    classic?: boolean
  }
  const { onguess, ontype, classic = false, ...props }: Props = $props()
  // Derived, so that a new view of the same game does not empty the field.
  const gameInProgress = $derived(props.gameInProgress)
  const id = $props.id()
  let field: HTMLInputElement

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const input = field
    const text = input.value
    // Emptied at once, so that quick typing goes into the next guess.
    input.value = ''
    input.focus()
    const counted = await onguess(typed(text))
    if (counted || input.value !== '') return
    input.value = text
    input.select()
  }

  /** A digit is meant for the field, wherever the focus is. */
  function catchDigit(event: KeyboardEvent): void {
    if (isLooseDigit(event)) field.focus()
  }

  $effect(() => {
    if (gameInProgress) field.value = ''
  })
</script>

<svelte:window onkeydown={catchDigit} />

{#snippet button()}<button class={['large', { primary: gameInProgress }]}>{t('game.guess')}</button>{/snippet}

<form class="row centred" onsubmit={submit}>
  {#if classic}{@render button()}{/if}
  <label for={id} class={classic ? 'visually-hidden' : 'lead'}>{t('game.field')}</label>
  <input
    {id}
    type="text"
    inputmode="numeric"
    autocomplete="off"
    class={['large', { classic }]}
    placeholder={classic ? t('game.placeholder') : undefined}
    oninput={() => ontype?.(field.value)}
    bind:this={field}
    {@attach takeFocus(gameInProgress)}
  />
  {#if !classic}{@render button()}{/if}
</form>

<style>
  input {
    width: 7rem;
  }
  .classic {
    width: 15rem;
  }
</style>
