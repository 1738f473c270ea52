<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import { t } from '../../shared/messages'
  import type { Hint } from '../../shared/views/coach'
  import type { YouChooseView } from '../../shared/views/you-choose'
  import Picture from '../picture/Picture.svelte'
  import { whyIAsk } from '../words/hint'
  import WhatIsLeft from '../picture/WhatIsLeft.svelte'
  import { guaranteeOf } from './lines'

  const { game, question }: { game: YouChooseView; question: Hint } = $props()
  const { rules, bound, possible, fitAll, turns } = $derived(game)
  const isLieCaught = $derived(fitAll?.length === 0)
  // Hidden at first, so that a class can be asked before it is told.
  let showsWhy = $state(false)
</script>

<section class="card fill" aria-label={t('picture.label')}>
  <header>
    <div class="row spread">
      <div class="row left"><WhatIsLeft {possible} fitAll={isLieCaught ? null : fitAll} /></div>
      <p aria-live="polite">
        {#if isLieCaught}
          <span class="tag" data-tone="violet"><Drama /> {t('youChoose.lieCaught')}</span>
        {/if}
      </p>
      <button class="small" aria-expanded={showsWhy} onclick={() => (showsWhy = !showsWhy)}>
        <Lightbulb />{t('youChoose.why')}
      </button>
    </div>
    <p class="note">
      <b aria-live="polite">
        {#if showsWhy}{whyIAsk(question)}{/if}
      </b>
      {guaranteeOf(game)}
      {#if game.mayLie}<b>{t('youChoose.mayLie.rule')}</b>{/if}
    </p>
  </header>
  <Picture {rules} {bound} {possible} {fitAll} {turns} marked={question.guess} />
</section>

<style>
  .left {
    row-gap: 0;
    align-items: baseline;
  }
  .note {
    margin-top: var(--space-1);
    min-height: 2lh;
  }
</style>
