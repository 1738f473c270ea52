<script lang="ts">
  import { tick } from 'svelte'
  import { t } from '../../shared/messages'
  import { typed } from '../client.svelte'
  import { takeFocus } from '../focus'
  import { isLooseDigit } from '../presses'

  interface Props {
    /**
     * Names the game in progress, or is false if there is none. Each new name empties the field and gives it the focus.
     * Left out, the field is a second handle on the guess, and keeps its text and leaves the focus alone.
     */
    gameInProgress?: string | false
    /** Settles to false if the text did not count as a guess. */
    onguess: (text: string) => Promise<unknown>
    ontype?: (text: string) => void
    text?: string
    /** Of the form, for a control outside it whose Enter is to make the guess. */
    id?: string
    /** HiLo's classic order: the button, then a field that shows its label inside. */
    classic?: boolean
    /** For where typing is not the main way to play. */
    quiet?: boolean
  }
  let { onguess, ontype, text = $bindable(''), id, classic, quiet, ...props }: Props = $props()
  // Derived, so that a new view of the same game does not empty the field.
  const gameInProgress = $derived(props.gameInProgress)

  const fieldId = $props.id()
  let field: HTMLInputElement

  async function submit(): Promise<void> {
    const [input, sent] = [field, text]
    if (gameInProgress !== undefined) {
      // Emptied at once, so that quick typing goes into the next guess.
      text = ''
      input.focus()
      if ((await onguess(typed(sent))) !== false || text !== '') return
      text = sent
    } else await onguess(typed(sent))
    await tick()
    if (document.activeElement === input) input.select()
  }

  /** A digit is meant for the field, wherever the focus is. */
  function catchDigit(event: KeyboardEvent): void {
    if (!isLooseDigit(event)) return
    field.focus()
    if (gameInProgress === undefined) field.select()
  }

  $effect(() => {
    if (gameInProgress) text = ''
  })
</script>

<svelte:window onkeydown={catchDigit} />

{#snippet button()}
  <button class={{ large: !quiet, primary: !quiet && gameInProgress !== false }}>{t('game.guess')}</button>
{/snippet}

<form {id} class={['row centred', { note: quiet }]} onsubmit={submit}>
  {#if classic}{@render button()}{/if}
  <label for={fieldId} class={{ 'visually-hidden': classic, lead: !quiet }}>{t('game.field')}</label>
  <input
    id={fieldId}
    type="text"
    inputmode="numeric"
    autocomplete="off"
    class={{ classic, large: !quiet }}
    placeholder={classic ? t('game.placeholder') : undefined}
    oninput={() => ontype?.(field.value)}
    bind:value={text}
    bind:this={field}
    {@attach takeFocus(gameInProgress)}
  />
  {#if !classic}{@render button()}{/if}
</form>

<style>
  input {
    width: 7.5rem;
  }
  .classic {
    width: 15rem;
  }
  @media (height < 660px) {
    form .large {
      min-height: 2.4rem;
      padding-block: 0;
    }
  }
</style>
