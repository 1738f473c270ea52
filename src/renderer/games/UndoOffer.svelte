<script lang="ts">
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'
  import UndoButton from '../controls/UndoButton.svelte'

  const id = $props.id()
</script>

<div class="row centred">
  <span {id}>{t('game.undoOffer')}</span>
  <UndoButton aria-describedby={id} onclick={() => call('undoNewGame')} />
</div>

<style>
  div {
    --focus-ring: var(--card);
    position: fixed;
    inset: auto 0 0.35rem;
    z-index: 2;
    width: fit-content;
    margin-inline: auto;
    padding: var(--space-2);
    padding-inline-start: var(--space-4);
    border: 1px solid transparent;
    border-radius: 1rem;
    background: var(--text);
    color: var(--card);
    font-weight: 700;
    box-shadow: var(--shadow);
  }
  @container window (width >= 48rem) {
    div {
      inset-inline-start: var(--sidebar);
    }
  }
</style>
