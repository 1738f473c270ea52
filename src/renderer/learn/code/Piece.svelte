<!-- @component A line of code that can be picked up. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'

  interface Props extends HTMLButtonAttributes {
    text: string
    /** How far it has been dragged. */
    offset?: { x: number; y: number } | undefined
    /** Whether a line that is being dragged would land just above it. */
    isAfterDrop?: boolean
  }
  const { text, offset, isAfterDrop = false, ...rest }: Props = $props()
</script>

<button
  class={{ carried: offset, 'after-drop': isAfterDrop }}
  style:translate={offset && `${offset.x}px ${offset.y}px`}
  {...rest}
>
  <code>{text}</code>
</button>

<style>
  button {
    position: relative;
    min-height: var(--code-row);
    padding: 0 var(--space-2);
    border-color: var(--card);
    border-radius: 0.4rem;
    background: var(--violet-tint);
    font-weight: 600;
    text-align: left;
    cursor: grab;
    touch-action: none;
  }
  button:hover,
  [aria-pressed='true'] {
    border-color: var(--violet);
  }
  button:focus-visible {
    z-index: 1;
    outline-offset: 0;
  }
  [aria-pressed='true'] {
    background: var(--violet);
    color: var(--card);
  }
  button:disabled {
    visibility: hidden;
  }
  .carried {
    z-index: 3;
    box-shadow: var(--shadow);
    opacity: 0.9;
    cursor: grabbing;
  }
  .after-drop::before {
    position: absolute;
    top: -0.15rem;
    left: -0.4rem;
    width: 14rem;
    border-top: 0.2rem solid var(--accent);
    content: '';
  }
</style>
