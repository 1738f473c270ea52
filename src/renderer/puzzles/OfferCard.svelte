<!-- @component A card whose top is one button, which opens a puzzle, with other controls under it. -->
<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import type { Component, Snippet } from 'svelte'
  import Badge from '../controls/Badge.svelte'
  import Topic from '../controls/Topic.svelte'
  import { takeFocus } from '../focus'

  interface Props {
    icon: Component
    tone: string
    title: string
    text: string
    /** Whether it is what to play next. */
    isNext?: boolean
    onopen: () => void
    children: Snippet
  }
  const { icon, tone, title, text, isNext, onopen, children }: Props = $props()
  const id = $props.id()
</script>

<div class="card snug" data-tone={tone}>
  <button aria-labelledby={id} aria-describedby="{id}-text" onclick={onopen} {@attach takeFocus(isNext)}>
    <Topic {title} {text} {id}><Badge {icon} {tone} solid /></Topic>
    <span class="go inline"><ArrowRight /></span>
  </button>
  <div class="row">{@render children()}</div>
</div>

<style>
  .card {
    grid-template-rows: 1fr auto;
    padding-block: var(--space-3);
    background: var(--tint);
  }
  .card:has(> button:hover) {
    border-color: var(--solid);
  }
  button {
    --topic-lines: 2lh;
    padding: 0;
    border: none;
    background: none;
    text-align: start;
  }
  .go {
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .row {
    min-height: 1.95rem;
  }
</style>
