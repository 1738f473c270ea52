<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Split } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { shortReply } from '../../words/replies'

  interface Props {
    split: Split
    sizeDecides: boolean
  }
  const { split, sizeDecides }: Props = $props()
  // Where the sides are even, neither is the worse.
  const isEven = $derived(split.leftovers.length > 1 && split.leftovers.every(({ isWorst }) => isWorst))
  const isFew = $derived(split.leftovers.every(({ reply }) => reply === 'low' || reply === 'high'))
</script>

<ul class={['plain-list', { few: isFew }]} dir="ltr">
  {#each split.leftovers as { reply, size, needs, isWorst } (reply)}
    <li data-tone={isWorst && !isEven ? 'flame' : undefined} dir="auto">
      <span class="side" data-reply={reply}>
        {reply === 'low' || reply === 'high'
          ? t(`learn.line.if.${reply}`, { guess: split.guess })
          : shortReply(reply)}
      </span>
      {#if sizeDecides}
        <b>{t('picture.left', { count: size })}</b>
      {:else}
        <b class="long">{t('learn.line.needs', { count: needs })}</b>
        <span>{t('picture.left', { count: size })}</span>
      {/if}
      {#if isWorst && !isEven}<span class="flag">
          <TriangleAlert /> <span class={{ 'visually-hidden': !isFew }}>{t('learn.line.worst')}</span>
        </span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(10.5rem, 23%), 1fr));
    gap: 0.45rem;
    align-content: start;
  }
  .few {
    grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.35rem;
    align-items: baseline;
    justify-content: center;
    border: 0.14rem solid var(--sunken);
    border-radius: var(--radius);
    font-size: var(--small);
  }
  .few li {
    font-size: min(1.05rem, 3.2cqw);
  }
  .few b {
    font-size: min(var(--figure, 2rem), 4.5cqw);
  }
  .few .long {
    --figure: 1.35rem;
    padding-block: 0.4rem;
  }
  [data-tone] {
    border-color: var(--solid);
    background: var(--tint);
  }
  .side {
    width: 100%;
    border-radius: 0.55rem 0.55rem 0 0;
    font-weight: 800;
    text-align: center;
  }
  .flag {
    color: var(--ink);
    font-weight: 800;
  }
</style>
