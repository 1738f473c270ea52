<!-- @component Asks a pupil whether they are somebody who has played here. No answer has the focus, so Enter gives none. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatTime } from '../../../shared/messages/format'
  import type { SimilarPlayer } from '../../../shared/views/class'
  import Dialog from '../../controls/Dialog.svelte'
  import { isolated } from '../words'

  interface Props {
    namesakes: SimilarPlayer[]
    /** Null for somebody else. */
    onanswer: (player: string | null) => void
    onclose: () => void
  }
  const { namesakes, onanswer, onclose }: Props = $props()

  const WHEN = { weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: 'numeric' } as const
</script>

<Dialog title={t('class.join.who')} {onclose}>
  <p tabindex="-1" data-first>{t('class.join.who.text')}</p>
  {#each namesakes as { id, name, hasBegun, lastSeen } (id)}
    <button class="large" onclick={() => onanswer(id)}>
      {t('class.join.who.same', { name: isolated(name) })}
      {#if lastSeen !== null}
        <span class="note">
          {t(hasBegun ? 'class.join.who.begun' : 'class.join.who.seen', { when: formatTime(lastSeen, WHEN) })}
        </span>
      {/if}
    </button>
  {/each}
  <button class="large" onclick={() => onanswer(null)}>{t('class.join.who.other')}</button>
</Dialog>

<style>
  p:focus {
    outline: none;
  }
  button.large {
    flex-direction: column;
    gap: 0;
    min-height: 3.8rem;
    padding-block: var(--space-3);
    overflow-wrap: anywhere;
  }
  span {
    font-weight: 500;
  }
</style>
