<script lang="ts">
  import { t } from '../../shared/messages'
  import type { GameView } from '../../shared/views/play'

  interface Props {
    game: GameView
  }
  const { game }: Props = $props()
</script>

<p class="note">
  {#if game.hinted}<span class="tag" data-tone="violet">{t('game.hinted')}</span>{/if}
  {#if game.chooser === 'devious'}
    <span class="tag" data-tone="flame">{t('game.devious')}</span>
    {t('game.devious.note')}
  {:else if game.source.kind === 'code'}
    <span class="tag">{t('game.coded')}</span>
    {t(game.source.help ? 'game.coded.help' : 'game.coded.noHelp', { bound: game.bound })}
  {/if}
</p>

<style>
  p {
    line-height: 1.1;
    text-align: center;
    text-wrap: balance;
  }
</style>
