<!-- @component Celebrates a star at every level, or every star, and leads on to Endless. -->
<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import { t } from '../../shared/messages'
  import { CHAPTERS, endlessId } from '../../shared/puzzles'
  import Dialog from '../controls/Dialog.svelte'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import ChapterBadge from './ChapterBadge.svelte'
  import { openPuzzle } from './open-puzzle'

  const { isPerfect }: { isPerfect: boolean } = $props()
  let isOpen = $state(true)
</script>

{#if isOpen}
  <Dialog
    title={t(isPerfect ? 'puzzles.result.perfect' : 'puzzles.result.ladder')}
    onclose={() => (isOpen = false)}
  >
    <ResultPanel won large>
      {#snippet emblem()}<Trophy />{/snippet}
      <div class="row centred">
        {#each CHAPTERS as chapter, index (chapter)}
          <span class="pop" style:animation-delay="{index * 90}ms"><ChapterBadge {chapter} /></span>
        {/each}
      </div>
      <p>{t('puzzles.result.onward')}</p>
      {#snippet actions()}
        <button class="primary large" data-first onclick={() => openPuzzle(endlessId('easy'))}>
          {t('puzzles.endless.play')}
          <ArrowRight />
        </button>
      {/snippet}
    </ResultPanel>
  </Dialog>
{/if}
