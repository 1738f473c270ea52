<!-- @component Takes a typed guess. A digit is meant for it, wherever the focus is. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import { typed } from '../../client.svelte'
  import { isLooseDigit } from '../../presses'
  import { learn } from '../state.svelte'

  interface Props {
    /** Of the form, for a control outside it whose Enter is to make the guess. */
    id?: string
    text: string
    bound: number
    /** Whether typing is only a second way to play. */
    isAside?: boolean
    ontype?: (text: string) => void
  }
  let { id, text = $bindable(), bound, isAside = false, ontype }: Props = $props()
  const fieldId = $props.id()
  let field = $state<HTMLInputElement>()

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    await learn.move({ kind: 'type', text: typed(text) })
    if (document.activeElement === field) field?.select()
  }
</script>

<svelte:window onkeydown={(event) => isLooseDigit(event) && field?.focus()} />

<form {id} class={['row centred', { note: isAside }]} onsubmit={submit}>
  <label for={fieldId}>{t('game.field')}</label>
  <input
    id={fieldId}
    type="text"
    inputmode="numeric"
    autocomplete="off"
    size={String(bound).length + 1}
    bind:value={text}
    bind:this={field}
    oninput={({ currentTarget }) => ontype?.(currentTarget.value)}
    onfocus={() => field?.select()}
  />
  <button class={{ 'primary large': !isAside }}>{t('game.guess')}</button>
</form>

<style>
  input {
    font-size: var(--font-large);
    font-weight: 800;
  }
  @media (height < 660px) {
    input,
    form button {
      min-height: 2.3rem;
      padding-block: 0;
    }
  }
</style>
