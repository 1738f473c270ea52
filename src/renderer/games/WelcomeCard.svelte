<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import type { Snippet } from 'svelte'

  /** A card that offers something to do. All of it can be clicked. */
  interface Props {
    title: string
    text: string
    action: string
    tone: 'accent' | 'gold' | 'violet' | 'flame'
    onclick: () => void
    /** Its picture. */
    children: Snippet
  }
  const { title, text, action, tone, onclick, children }: Props = $props()
  const id = $props.id()
</script>

<div class="card" data-tone={tone}>
  <div class="art callout inline centred" dir="ltr" aria-hidden="true">{@render children()}</div>
  <div class="words stack snug">
    <h2 {id}>{title}</h2>
    <p class="note">{text}</p>
    <button class="link" aria-describedby={id} {onclick}>{action}<ArrowRight /></button>
  </div>
</div>

<style>
  .card {
    position: relative;
    grid-template-rows: 1fr auto;
    padding: var(--space-3);
  }
  .card:hover {
    border-color: var(--solid);
  }
  .art {
    min-height: 6rem;
    overflow: hidden;
    color: var(--ink);
  }
  .words {
    justify-items: start;
    padding: 0 var(--space-3) var(--space-2);
  }
  .note {
    min-height: 3lh;
  }
  .link {
    font-size: var(--font-body);
  }
  .link::after {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>
