<script lang="ts">
  import BookA from 'lucide-static/icons/book-a.svg'
  import Cake from 'lucide-static/icons/cake.svg'
  import Shirt from 'lucide-static/icons/shirt.svg'
  import WashingMachine from 'lucide-static/icons/washing-machine.svg'
  import type { PictureBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatDate } from '../../../shared/messages/format'

  const { board }: { board: PictureBoard } = $props()
  const { picture } = $derived(board)
  const ICONS = { laundry: WashingMachine, dictionary: BookA, birthday: Cake }
  const Icon = $derived(ICONS[picture])
  const letters = $derived(t('learn.sorted.letters').split(' '))

  const THINGS = [
    { tone: 'violet', birthday: '09-14' },
    { tone: 'gold', birthday: '02-03' },
    { tone: 'accent', birthday: '12-21' },
    { tone: 'flame', birthday: '06-08' },
    { tone: 'accent', birthday: '01-27' },
    { tone: 'violet', birthday: '10-05' },
  ]
</script>

<div class="card board" aria-hidden="true">
  <span class="emblem"><Icon /></span>
  <div class="row centred">
    {#each THINGS as { tone, birthday }, index (index)}
      {#if picture === 'laundry'}
        <span class="shirt" data-tone={tone} style:rotate="{index * 137}deg">
          <Shirt />
        </span>
      {:else}
        <span class="page">
          <b>{letters[index]}…</b>
          {#if picture === 'birthday'}
            {formatDate(`2000-${birthday}`, { day: 'numeric', month: 'short' })}
          {/if}
        </span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .board {
    gap: calc(2 * var(--space-4));
    justify-items: center;
    padding-block-end: 2.5rem;
  }
  .emblem {
    --icon-line: 1.4;
    color: var(--muted);
    font-size: min(var(--font-huge), 12vh);
  }
  .shirt {
    --icon-fill: var(--tint);
    display: flex;
    margin-inline: -0.25em;
    color: var(--solid);
    font-size: min(var(--font-huge), 12cqw);
  }
  .shirt:nth-child(even) {
    translate: 0 0.4em;
  }
  .page {
    display: grid;
    place-content: center;
    width: min(5.6rem, 13cqw);
    height: min(7rem, 17cqw);
    border-radius: var(--radius);
    background: var(--violet-tint);
    font-weight: 700;
    text-align: center;
  }
  b {
    color: var(--violet);
    font-size: min(var(--font-display), 5cqw);
  }
</style>
