<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import type { Split } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { shortReply } from '../../words/replies'

  const { split, sizeDecides }: { split: Split; sizeDecides: boolean } = $props()
  const isFew = $derived(split.leftovers.every(({ reply }) => reply === 'low' || reply === 'high'))
</script>

<ul class={['plain-list', { few: isFew }]} dir="ltr">
  {#each split.leftovers as { reply, size, needs, isWorst } (reply)}
    {const isWarning = $derived(isWorst && !split.isSafest)}
    <li class="row centred" data-tone={split.isSafest ? 'accent' : isWorst ? 'flame' : undefined} dir="auto">
      <span class="side" data-reply={reply}>
        {reply === 'low' || reply === 'high'
          ? t(`learn.line.if.${reply}`, { guess: split.guess })
          : shortReply(reply)}
      </span>
      {#if sizeDecides}
        <b>{t('picture.left', { count: size })}</b>
      {:else}
        <span class="muted">{t('picture.left', { count: size })}</span>
        <b class="long">{t('learn.line.needs', { count: needs })}</b>
      {/if}
      {#if isWarning}<span class="flag">
          <TriangleAlert /> <span class={{ 'visually-hidden': !isFew }}>{t('learn.line.worst')}</span>
        </span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(10.5rem, 23%), 1fr));
    gap: var(--space-3);
    align-content: start;
  }
  .few {
    grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
  }
  li {
    position: relative;
    row-gap: 0;
    align-items: baseline;
    border: 0.14rem solid var(--sunken);
    border-radius: var(--radius);
    font-size: var(--font-small);
    text-align: center;
  }
  .few li {
    font-size: min(var(--font-body), 3.2cqw);
  }
  .few b {
    font-size: min(var(--figure, var(--font-display)), 4.5cqw);
  }
  .few .long {
    --figure: var(--font-large);
  }
  [data-tone] {
    border-color: var(--solid);
    background: var(--tint);
  }
  .side {
    width: 100%;
    border-radius: 0.55rem 0.55rem 0 0;
    font-weight: 800;
  }
  .flag {
    color: var(--ink);
    font-weight: 800;
  }
  /* A band has no room for a word, so its sign sits in the corner. */
  ul:not(.few) .flag {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    display: flex;
    padding: 0.05rem var(--space-1);
    border-radius: 0.5rem;
    background: var(--card);
  }
</style>
