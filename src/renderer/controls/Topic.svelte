<!-- @component A badge, with a name and a line about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    text: string
    /** Of the title. The text has the same, and `-text`. */
    id?: string
    /** None inside a button. */
    heading?: 'h2' | 'h3'
    children: Snippet
  }
  const { title, text, id, heading, children }: Props = $props()
</script>

<div class="inline loose">
  {@render children()}
  <div>
    <svelte:element this={heading ?? 'b'} class="title" {id}>{title}</svelte:element>
    <p class="note" id={id && `${id}-text`}>{text}</p>
  </div>
</div>

<style>
  div {
    flex: 1 1 12rem;
    align-items: var(--topic-align, start);
    min-width: 0;
    text-align: start;
  }
  .title {
    font-size: var(--font-large);
  }
  p {
    min-height: var(--topic-lines, 0);
    font-weight: 500;
  }
</style>
