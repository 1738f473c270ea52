<script lang="ts">
  import Scissors from 'lucide-static/icons/scissors.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { sizeOf } from '../../shared/spans'
  import Scroller from '../controls/Scroller.svelte'
  import { spanText } from '../words/numbers'
  import { shortReply } from '../words/replies'
  import Bar from './Bar.svelte'
  import { stepsOf } from './scale'
  import type { Shown } from './shown'

  const { bound, turns, mode }: Shown = $props()

  const MOST_ROWS = 100
  const steps = $derived(stepsOf(bound, turns).slice(-MOST_ROWS))
</script>

<div class="steps fill">
  <Scroller label={t('picture.steps')} follow={turns.length} fill>
    <ul class="plain-list note">
      {#each steps as { turn, left, scale, zoomsIn }, index (index)}
        <li>
          {#if zoomsIn}<span class="zoom inline">
              {t('picture.zoomed', { numbers: spanText(scale) })}
            </span>{/if}
          <span>
            {#if turn}
              <b>{formatNumber(turn.guess)}</b>
              {shortReply(turn.reply, mode)}
            {:else}
              {t('picture.start')}
            {/if}
          </span>
          <div class="bar"><Bar {scale} spans={left} fitAll={turn?.fitAll} mark={turn?.guess} /></div>
          <span class="left">{t('picture.left', { count: sizeOf(left) })}</span>
        </li>
      {/each}
    </ul>
    {#if turns.length === 0}<p class="tip inline centred lead muted"><Scissors />{t('picture.tip')}</p>{/if}
  </Scroller>
</div>

<style>
  .steps {
    min-height: 8rem;
  }
  ul {
    --bar-colour: var(--accent-soft);
    display: grid;
    grid-template-columns: minmax(6rem, auto) 1fr minmax(4.5rem, auto);
    column-gap: var(--space-4);
    padding-inline-end: var(--space-2);
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-block: var(--space-1);
  }
  b {
    color: var(--text);
    font-size: var(--font-body);
  }
  .tip {
    position: absolute;
    inset: 2rem 0 0;
  }
  .zoom {
    grid-column: 1 / -1;
  }
  .zoom::before,
  .zoom::after {
    flex: 1;
    border-top: 1px dashed var(--edge);
    content: '';
  }
  .left {
    text-align: end;
  }
  @container page (width < 30rem) {
    ul {
      grid-template-columns: 1fr auto;
    }
    .bar {
      grid-column: 1 / -1;
      order: 1;
      margin: var(--space-1) var(--space-2);
    }
  }
</style>
