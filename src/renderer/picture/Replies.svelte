<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { Mode, Turn } from '../../shared/vocabulary'
  import Scroller from '../controls/Scroller.svelte'
  import { shortReply } from '../words/replies'

  interface Props {
    turns: readonly Turn[]
    mode?: Mode
    guesser?: 'player' | 'computer'
    /** For where they are the whole picture. Otherwise they keep to two lines. */
    large?: boolean
  }
  const { turns, mode, guesser = 'player', large = false }: Props = $props()

  const label = $derived(t(guesser === 'player' ? 'picture.guesses' : 'picture.myGuesses'))
</script>

<Scroller {label} follow={turns.length} maxHeight={large ? '13rem' : '2.9rem'}>
  {#if turns.length > 0}
    <ul class={['plain-list row tight', { large }]} aria-label={t('picture.replies')}>
      {#each turns as { guess, reply }, index (index)}
        <li class="tag" data-reply={reply}>{formatNumber(guess)} <span>{shortReply(reply, mode)}</span></li>
      {/each}
    </ul>
  {:else}
    <p class="note">{t(guesser === 'player' ? 'picture.noGuesses' : 'picture.noGuessesOfMine')}</p>
  {/if}
</Scroller>

<style>
  .large {
    gap: var(--space-3);
    justify-content: center;
  }
  .large li {
    padding: 0.3em 0.8em;
    font-size: var(--font-title);
  }
  p {
    padding-block: 1px;
  }
  li {
    padding: 0 0.55em;
    border-radius: 1em;
  }
  span {
    font-weight: 600;
  }
</style>
