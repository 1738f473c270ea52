<!-- @component A dialog that is one form. Its button stays in view, and does nothing while the last press is at work. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Dialog from './Dialog.svelte'

  interface Props extends ComponentProps<typeof Dialog> {
    action: string
    /** Gives what is wrong, which is shown until something is changed. */
    onsubmit: () => Promise<string | null>
    /** For a form that one of its own buttons can change. */
    problem?: string | null
    /** Says what the button will do. */
    status?: string
    disabled?: boolean
  }
  let { action, onsubmit, problem = $bindable(null), status, disabled, children, ...dialog }: Props = $props()

  let isBusy = false

  async function submit(): Promise<void> {
    if (isBusy) return
    isBusy = true
    problem = await onsubmit().finally(() => (isBusy = false))
  }
</script>

<Dialog {...dialog}>
  <form class="stack" onsubmit={submit} oninput={() => (problem = null)}>
    {@render children()}
    <div class="row end stretch-first">
      <div>
        {#if problem}
          <p class="problem" role="alert">{problem}</p>
        {:else if status !== undefined}
          <b role="status">{status}</b>
        {/if}
      </div>
      <button class="primary" {disabled}>{action}</button>
    </div>
  </form>
</Dialog>

<style>
  /* What the keyboard reaches scrolls clear of the button. */
  form {
    --dock-height: 5rem;
  }
  .end {
    --dock-height: 0;
    position: sticky;
    bottom: calc(-1 * var(--dialog-padding));
    z-index: 4;
    margin-block: -0.3rem calc(-1 * var(--dialog-padding));
    padding-block: var(--space-3) var(--dialog-padding);
    background: var(--card);
  }
  .end > div {
    flex-basis: 8rem;
  }
</style>
