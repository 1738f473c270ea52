<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    children: Snippet
    maxHeight?: string
    /** Takes the height that its column has left, however much it holds. */
    fill?: boolean
    /** Keeps the end in view whenever this changes. */
    follow?: number
  }
  const { label, children, maxHeight, fill = false, follow }: Props = $props()

  function showEnd(element: HTMLElement): void {
    if (follow !== undefined) element.scrollTop = element.scrollHeight
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div
  role="group"
  aria-label={label}
  tabindex="0"
  class={{ filling: fill }}
  style:max-height={maxHeight}
  {@attach showEnd}
>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    overflow: auto;
    border-radius: 0.3rem;
  }
  .filling {
    flex: 1;
    contain: size;
  }
</style>
