<script lang="ts">
  import type { Snippet } from 'svelte'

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

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-first]')?.focus()
    // A dialog that is removed rather than closed does not hand the focus back by itself.
    return () => {
      if (opener instanceof HTMLElement) opener.focus()
    }
  }
</script>

<dialog aria-labelledby={id} class={{ wide }} {onclose} {@attach open}>
  <div class="stack">
    <div class="row spread">
      <h2 {id}>{title}</h2>
      {#if !buttons}<button class="small" onclick={onclose}>Close</button>{/if}
    </div>
    {@render children()}
    {#if buttons}<div class="row end">{@render buttons()}</div>{/if}
  </div>
</dialog>

<style>
  dialog {
    width: 460px;
    max-width: 94vw;
    max-height: 92vh;
    padding: 18px min(22px, 4vw);
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    color: var(--text);
    box-shadow: 0 12px 40px #0004;
  }
  dialog.wide {
    width: 780px;
  }
  dialog::backdrop {
    background: #0007;
  }
  .stack {
    gap: var(--gap);
  }
  h2 {
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
</style>
