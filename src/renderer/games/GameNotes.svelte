<script lang="ts">
  import { t } from '../../shared/messages'
  import type { GameView } from '../../shared/views/play'
  import { notesOn } from '../words/sources'

  interface Props {
    game: GameView
  }
  const { game }: Props = $props()
</script>

<p class="note">
  {#if game.hinted}<span class="tag" data-tone="violet">{t('game.hinted')}</span>{/if}
  {#each notesOn(game) as { tag, note } (tag)}
    <span class="remark"><span class="tag">{tag}</span> {note}</span>
  {/each}
</p>

<style>
  p {
    line-height: 1.1;
    text-align: center;
  }
  .remark {
    display: inline-block;
    margin-inline: var(--space-1);
  }
</style>
