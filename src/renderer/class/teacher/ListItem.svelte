<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'

  interface Props {
    title: string
    facts: string
    state?: string
    onclick: () => void
  }
  const { title, facts, state, onclick }: Props = $props()
</script>

<li>
  <button {onclick}>
    <span><bdi>{title}</bdi> <span class="note">{facts}</span></span>
    {#if state}<span class="tag">{state}</span>{/if}
    <ChevronRight />
  </button>
</li>

<style>
  button {
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border-color: transparent;
    text-align: start;
  }
  button:hover {
    background: var(--page);
  }
  button > :first-child {
    display: grid;
    flex: 1;
    justify-items: start;
    overflow-wrap: anywhere;
  }
  .note {
    font-weight: 500;
  }
</style>
