<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { Mode, Turn } from '../../shared/vocabulary'
  import Scroller from '../controls/Scroller.svelte'
  import { shortReply } from '../words/replies'

  interface Props {
    turns: readonly Turn[]
    mode?: Mode
  }
  const { turns, mode }: Props = $props()
</script>

<Scroller label={t('picture.guesses')} follow={turns.length} fill>
  {#if turns.length > 0}
    <ul class="plain-list row" aria-label={t('picture.replies')}>
      {#each turns as { guess, reply }, index (index)}
        <li class="tag" data-reply={reply}>{formatNumber(guess)} <span>{shortReply(reply, mode)}</span></li>
      {/each}
    </ul>
  {:else}
    <p class="note">{t('picture.noGuesses')}</p>
  {/if}
</Scroller>

<style>
  ul {
    gap: 0.2rem;
  }
  li,
  p {
    font-size: var(--reply-size, var(--small));
  }
  li {
    padding: 0 0.55em;
    border-radius: 1em;
  }
  span {
    font-weight: 600;
  }
</style>
