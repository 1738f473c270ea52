<script lang="ts">
  import ArrowBigDown from 'lucide-static/icons/arrow-big-down.svg'
  import Star from 'lucide-static/icons/star.svg'
  import type { Card, CardsBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { Turn } from '../../../shared/vocabulary'
  import GuessForm from '../../games/GuessForm.svelte'
  import type { TileFace } from '../../picture/Tile.svelte'
  import TileBoard from '../../picture/TileBoard.svelte'
  import { shortReply } from '../../words/replies'
  import { learn } from '../state.svelte'
  import Reply from './Reply.svelte'

  interface Props {
    board: CardsBoard
    canPick: boolean
    turn: Turn | undefined
  }
  const { board, canPick, turn }: Props = $props()
  const { cards, target, pointer } = $derived(board)

  /** Numbered tiles that may be turned in any order can be typed as well. */
  const takesTyping = $derived(canPick && target === undefined && pointer === undefined)

  function markText({ mark }: Card): string {
    if (!mark) return ''
    return mark === 'overlooked' || mark === 'lie' ? t(`learn.cards.${mark}`) : shortReply(mark)
  }

  const captions = $derived(cards.map((card) => (card.mark === 'correct' ? '' : markText(card))))

  function lookOf({ mark, ruledOut }: Card): TileFace {
    if (mark === 'correct') return { look: 'found' }
    if (mark === 'overlooked' || mark === 'lie') return { look: 'flawed' }
    return mark ? { look: 'tried', reply: mark } : { look: ruledOut ? 'ruled-out' : 'possible' }
  }

  function faceOf(place: number): TileFace {
    const card = cards[place]
    if (!card) return {}
    const { value, mark, ruledOut } = card
    const name = value === null ? t('learn.cards.faceDown', { place: place + 1 }) : formatNumber(value)
    const state = markText(card) || (ruledOut ? t('picture.ruledOut') : '')
    return {
      ...lookOf(card),
      value,
      name: state ? t('learn.cards.named', { name, state }) : name,
      disabled: !canPick || (pointer === undefined ? mark !== null : place !== pointer),
    }
  }
</script>

<div class="card board">
  {#if target !== undefined}
    <p class="row centred headline">{t('learn.cards.target')} <b class="golden">{formatNumber(target)}</b></p>
  {:else if turn}
    <Reply {turn} />
  {:else}
    <p class="hiding" aria-hidden="true"><Star /><span>?</span></p>
  {/if}
  <TileBoard
    range={[0, cards.length - 1]}
    columns={cards.length}
    label={t('learn.cards.label')}
    {faceOf}
    focused={canPick ? (pointer ?? 0) : null}
    onguess={(place) => learn.pick(place)}
  >
    {#snippet above(place)}
      {const mark = $derived(cards[place]?.mark)}
      <span class="above">
        {#if place === pointer}<span class="sign" data-tone="flame"><ArrowBigDown /></span>
        {:else if mark === 'correct' || mark === 'overlooked'}<span class="sign" data-tone="gold">
            <Star />
          </span>{/if}
      </span>
    {/snippet}
    {#snippet below(place)}
      {const hasNeighbour = $derived(captions[place - 1] || captions[place + 1])}
      <span class={{ lowered: hasNeighbour && place % 2 === 1 }}>{captions[place]}</span>
    {/snippet}
  </TileBoard>
  <div class="typing">
    {#if takesTyping}<GuessForm onguess={(text) => learn.move({ kind: 'type', text })} quiet />{/if}
  </div>
</div>

<style>
  .board {
    --figure: min(var(--font-huge), 8vh);
    --tile-height: min(6.2rem, 13cqw);
    --tile-width: 4.8rem;
    grid-template-rows: min(5rem, 12vh) auto;
    gap: var(--space-5);
    align-items: center;
  }
  .above {
    min-height: var(--font-heading);
  }
  .typing {
    min-height: 2.5rem;
  }
  b {
    padding: var(--space-3) var(--space-4);
    font-size: var(--font-display);
  }
  .hiding {
    --icon-fill: currentColor;
    position: relative;
    display: grid;
    place-items: center;
    color: var(--gold);
    font-size: var(--font-huge);
    line-height: 1;
    animation: hop 600ms ease-out;
  }
  .hiding span {
    position: absolute;
    padding-top: var(--space-2);
    color: var(--on-gold);
    font-size: var(--font-display);
    font-weight: 900;
  }
  /* A caption can be wider than its card, so neighbours take turns on two lines. */
  .lowered {
    translate: 0 1.15em;
  }
  .sign {
    --icon-fill: currentColor;
    display: flex;
    color: var(--solid);
    font-size: var(--font-heading);
    animation: hop 500ms ease-out;
  }
  @keyframes hop {
    from {
      scale: 0;
      translate: 0 1.5rem;
    }
    55% {
      scale: 1.4;
      translate: 0 -1rem;
    }
  }
</style>
