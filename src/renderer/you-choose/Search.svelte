<script lang="ts">
  import Drama from '@lucide/svelte/icons/drama'
  import { t } from '../../shared/messages'
  import type { Hint } from '../../shared/views/coach'
  import type { YouChooseView } from '../../shared/views/you-choose'
  import Picture from '../picture/Picture.svelte'
  import { whyIAsk } from '../words/hint'
  import { spansText } from '../words/numbers'
  import { promiseOf } from './lines'

  interface Props {
    game: YouChooseView
    question: Hint
  }
  const { game, question }: Props = $props()
  const { rules, bound, possible, fitAll, turns } = $derived(game)

  const MOST_SPANS = 4
</script>

<section class="card" aria-label={t('picture.label')}>
  <header>
    <div class="row spread">
      <h2>{t('picture.possible', { numbers: spansText(possible, MOST_SPANS) })}</h2>
      <p aria-live="polite">
        {#if fitAll?.length === 0}
          <span class="tag" data-tone="violet"><Drama /> {t('youChoose.lieCaught')}</span>
        {/if}
      </p>
    </div>
    <p class="note">{whyIAsk(question)} {promiseOf(game)}</p>
  </header>
  <Picture {rules} {bound} {possible} {fitAll} {turns} marked={question.guess} />
</section>

<style>
  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .note {
    min-height: 2lh;
  }
</style>
