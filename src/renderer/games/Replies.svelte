<script lang="ts">
  import type { Mode, Turn } from '../../shared/vocabulary'
  import { whole } from '../words/numbers'
  import { shortReply } from '../words/replies'

  interface Props {
    turns: Turn[]
    mode?: Mode
  }
  const { turns, mode }: Props = $props()
</script>

{#if turns.length > 0}
  <ul class="plain-list row" aria-label="Earlier replies">
    {#each turns as { guess, reply }, index (index)}
      <li class="tag" data-reply={reply}>{whole(guess)} <span>{shortReply(reply, mode)}</span></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 5px;
  }
  li {
    font-size: var(--small);
  }
  span {
    font-weight: 400;
  }
</style>
