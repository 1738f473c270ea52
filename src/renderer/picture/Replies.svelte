<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { Turn } from '../../shared/vocabulary'
  import Scroller from '../controls/Scroller.svelte'
  import { shortReply } from '../words/replies'
  import type { Shown } from './shown'

  interface Props extends Pick<Shown<Turn>, 'turns' | 'mode' | 'onguess'> {
    /** For where they are the whole picture. Otherwise they keep to two lines. */
    large?: boolean
  }
  const { turns, mode, onguess, large = false }: Props = $props()

  const label = $derived(t(onguess ? 'picture.guesses' : 'picture.myGuesses'))
</script>

<Scroller {label} follow={turns.length} maxHeight={large ? '13rem' : '2.9rem'}>
  {#if turns.length > 0}
    <ul class={['plain-list row tight', { large }]} aria-label={t('picture.replies')}>
      {#each turns as { guess, reply }, index (index)}
        <li class="tag" data-reply={reply}>{formatNumber(guess)} <span>{shortReply(reply, mode)}</span></li>
      {/each}
    </ul>
  {:else}
    <p class={['note', { centred: large }]}>{t(onguess ? 'picture.noGuesses' : 'picture.noGuessesOfMine')}</p>
  {/if}
</Scroller>

<style>
  .large {
    gap: var(--space-3);
    justify-content: center;
  }
  .large li {
    padding: 0.3em 0.8em;
    border-radius: 1em;
    font-size: var(--font-title);
  }
  p {
    padding-block: 1px;
  }
  li {
    padding-block: 0;
  }
  span {
    font-weight: 600;
  }
</style>
