<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import { giveFocus } from '../focus'
  import { isUnderLastClick } from '../presses'

  interface Props {
    title: string
    onclose: () => void
    children: Snippet
    /** Replaces the Close button. */
    buttons?: Snippet
    wide?: boolean
  }
  const { title, onclose, children, buttons, wide = false }: Props = $props()
  const id = $props.id()
  let isMoved = $state(false)

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement
    dialog.showModal()
    // A question must not put its answer under the pointer that asked it.
    isMoved = [...dialog.querySelectorAll('.answers button')].some(isUnderLastClick)
    // A wide one is there to be read. With the focus on Close, Orca says nothing of one that a table opened.
    const first = dialog.querySelector('[data-first]') ?? (wide ? dialog : document.activeElement)
    giveFocus(first)
    if (first instanceof HTMLInputElement) first.select()
    // One that was closed has handed the focus back already, and it may have moved on since.
    return () => {
      if (dialog.open) giveFocus(opener)
    }
  }
</script>

<dialog aria-labelledby={id} class={{ wide, moved: isMoved }} {onclose} {@attach open}>
  <div class="stack loose">
    <div class="row spread">
      <h2 class="headline breakable" {id}>{title}</h2>
      {#if !buttons}<button class="small" onclick={onclose}>{t('app.close')}</button>{/if}
    </div>
    {@render children()}
    {#if buttons}<div class="row end answers">{@render buttons()}</div>{/if}
  </div>
</dialog>

<style>
  dialog {
    --dialog-padding: 1.2rem;
    container: page / inline-size;
    width: 31rem;
    max-width: 94vw;
    max-height: 92vh;
    padding: var(--dialog-padding) min(var(--space-5), 4vw);
    border: 1px solid var(--line);
    border-radius: var(--card-radius);
    background: var(--card);
    color: var(--text);
    box-shadow: 0 0.8rem 2.6rem #0004;
  }
  dialog.wide {
    width: 56rem;
  }
  dialog.moved {
    top: 6.5rem;
  }
  dialog::backdrop {
    background: #0007;
  }
</style>
