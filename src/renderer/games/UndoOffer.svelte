<script lang="ts">
  import Undo2 from 'lucide-static/icons/undo-2.svg'
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'

  const id = $props.id()
</script>

<div class="row centred">
  <span {id}>{t('game.undoOffer')}</span>
  <button class="small" aria-describedby={id} onclick={() => call('undoNewGame')}>
    <Undo2 />{t('app.undo')}
  </button>
</div>

<style>
  div {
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
  button:focus-visible {
    outline-color: var(--card);
    outline-offset: 1px;
  }
  @container window (width >= 48rem) {
    div {
      inset-inline-start: var(--sidebar);
    }
  }
</style>
