<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { HTMLInputAttributes } from 'svelte/elements'

  interface Props extends HTMLInputAttributes {
    label: string
    value: string
    problem: string | null
    /** Takes the focus when its dialog opens. */
    first?: boolean
    /** Buttons to stand beside the field. */
    children?: Snippet
  }
  let { label, value = $bindable(), problem, first = false, children, ...rest }: Props = $props()
  const id = $props.id()
</script>

<div class="field stack tight">
  <label for={id} class="note">{label}</label>
  <div class="row">
    <input
      {id}
      type="text"
      dir="auto"
      autocomplete="off"
      data-first={first || undefined}
      aria-invalid={problem !== null}
      {...rest}
      aria-describedby={problem ? `${id}-problem` : rest['aria-describedby']}
      bind:value
    />
    {@render children?.()}
  </div>
  {#if problem}<p id="{id}-problem" class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  .field {
    flex: 1 1 9rem;
    align-self: start;
  }
  input {
    flex: 1 1 7rem;
    width: 0;
  }
</style>
