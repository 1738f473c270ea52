<!-- @component A set in a list. It leads to the set's results, or to `page`. -->
<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import { titleOf } from '../../../shared/class-words'
  import type { PageOf } from '../../../shared/route'
  import type { SetView } from '../../../shared/views/class'
  import { showPage } from '../show-page'
  import { factsOf } from '../words'

  interface Props {
    set: SetView
    /** One more fact, such as its date. */
    fact?: string | false
    state?: string | false
    page?: PageOf<'class'>
  }
  const { set, fact, state, page }: Props = $props()
</script>

<li>
  <button onclick={() => showPage(page ?? { kind: 'set', code: set.code })}>
    <span><bdi>{titleOf(set)}</bdi> <span class="note">{factsOf(set, fact)}</span></span>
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
