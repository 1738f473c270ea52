<script lang="ts">
  import { t } from '../../shared/messages'
  import type { YouChooseView } from '../../shared/views/you-choose'
  import type { Reply } from '../../shared/vocabulary'
  import { call } from '../client.svelte'
  import { arrowKeys } from '../controls/arrow-keys'
  import { takeFocus } from '../focus'
  import { shortcutKey } from '../presses'
  import { distanceText } from '../words/replies'
  import Key from './Key.svelte'

  const { game }: { game: YouChooseView } = $props()

  const LETTER_KEYS: Partial<Record<Reply, string>> = { high: 'H', low: 'L', correct: 'C' }

  const isAsking = $derived(game.stage.kind === 'asking')
  const buttons = $derived(
    game.replies.map((reply, index) => ({
      reply,
      key: LETTER_KEYS[reply] ?? String(index + 1),
      band: game.bands.find(({ band }) => band === reply),
    })),
  )

  function replyByKey(event: KeyboardEvent): void {
    const pressed = buttons.find(({ key }) => key.toLowerCase() === shortcutKey(event))
    if (pressed && isAsking) void call('replyToGuess', pressed.reply)
  }
</script>

<svelte:window onkeydown={replyByKey} />

<!-- In a toolbar, a screen reader passes the keys on instead of taking them as its own commands. -->
<div
  role="toolbar"
  aria-label={t('youChoose.yourReply')}
  class={['row centred', { bands: buttons.some(({ band }) => band) }]}
  style:visibility={isAsking ? undefined : 'hidden'}
  {@attach arrowKeys(1)}
>
  {#each buttons as { reply, key, band }, index (reply)}
    <button
      class={{ large: !band, primary: reply === 'correct' }}
      data-reply={band?.band}
      aria-keyshortcuts={key}
      onclick={() => call('replyToGuess', reply)}
      {@attach takeFocus(isAsking && index === 0)}
    >
      <span>
        {t(`youChoose.reply.${reply}`)}
        {#if band}<small>{t('reply.away', { distance: distanceText(band) })}</small>{/if}
      </span>
      <Key name={key} />
    </button>
  {/each}
</div>

<style>
  .bands {
    display: grid;
    grid-template-columns: repeat(4, 1fr) auto;
    gap: var(--space-2);
  }
  .bands .primary {
    grid-area: 1 / 5 / 3;
    padding-inline: var(--space-4);
  }
  [data-reply] {
    align-self: stretch;
    justify-content: space-between;
    gap: var(--space-1);
    padding-inline: var(--space-3);
    border-color: transparent;
    font-size: var(--font-small);
    line-height: 1.2;
    text-align: start;
  }
  small {
    display: block;
    font-weight: 600;
  }
  @container page (width < 44rem) {
    .bands {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    }
    .bands .primary {
      grid-area: auto;
    }
  }
</style>
