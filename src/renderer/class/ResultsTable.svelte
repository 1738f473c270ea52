<script lang="ts">
  import ArrowDown from 'lucide-static/icons/arrow-down.svg'
  import ArrowUp from 'lucide-static/icons/arrow-up.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { ResultRow } from '../../shared/views/class'
  import Scroller from '../controls/Scroller.svelte'
  import FindingCell from './FindingCell.svelte'
  import GameButton from './GameButton.svelte'
  import PupilDialog from './PupilDialog.svelte'
  import ReviewDialog from './ReviewDialog.svelte'
  import { sorted, type Sorting, type SortKey } from './sorting'
  import { labelOf } from './words'

  interface Props {
    rows: ResultRow[]
    games: number
    hidesNames: boolean
  }
  const { rows, games, hidesNames }: Props = $props()

  /** With more games than fit side by side, Strategy would be pushed out of sight. */
  const narrow = $derived(games > 3)
  let sorting = $state.raw<Sorting>({ key: 'pupil', isDescending: false })
  /** A game's review, or with no index the pupil. */
  let opened = $state.raw<{ row: ResultRow; index?: number } | null>(null)
  const close = (): void => void (opened = null)
</script>

{#snippet heading(key: SortKey, text: string)}
  {const isSorted = $derived(sorting.key === key)}
  <th
    class={{ game: typeof key === 'number' }}
    scope="col"
    aria-sort={isSorted ? (sorting.isDescending ? 'descending' : 'ascending') : undefined}
  >
    <button
      class="quiet"
      onclick={() => (sorting = { key, isDescending: isSorted && !sorting.isDescending })}
    >
      {text}
      <span class={{ idle: !isSorted }}>
        {#if isSorted && sorting.isDescending}<ArrowDown />{:else}<ArrowUp />{/if}
      </span>
    </button>
  </th>
{/snippet}

<Scroller label={t('class.table')}>
  <table class={{ narrow }} aria-label={t('class.table')}>
    <thead>
      <tr>
        {@render heading('pupil', t('class.column.pupil'))}
        {#each { length: games }, index (index)}{@render heading(
            index,
            t('class.column.game', { number: index + 1 }),
          )}{/each}
        {@render heading('skill', t('class.column.skill'))}
        {@render heading('strategy', t('class.column.strategy'))}
      </tr>
    </thead>
    <tbody>
      {#each sorted(rows, sorting, hidesNames) as row (row.id)}
        <tr>
          <th scope="row">
            <button class="quiet pupil" onclick={() => (opened = { row })}>
              <bdi>{labelOf(row, hidesNames)}</bdi>
            </button>
            {#if row.attempt > 1}<span class="tag" data-tone="plain">
                {t('class.attempt', { number: row.attempt })}
              </span>{/if}
          </th>
          {#each { length: games }, index (index)}
            {const game = $derived(row.games[index])}
            <td>
              {#if game}
                <GameButton {game} {narrow} onclick={() => (opened = { row, index })} />
              {:else}
                <span class="note text">{t('class.notYet')}</span>
              {/if}
            </td>
          {/each}
          <td><span class="text">{row.skill === null ? '–' : formatNumber(row.skill)}</span></td>
          <td class="finding"><FindingCell finding={row.finding} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

{#if opened?.index !== undefined}
  <ReviewDialog
    row={opened.row.id}
    index={opened.index}
    name={labelOf(opened.row, hidesNames)}
    onclose={close}
  />
{:else if opened}
  <PupilDialog
    row={opened.row}
    rows={sorted(rows, { key: 'pupil', isDescending: false }, hidesNames)}
    {hidesNames}
    onclose={close}
  />
{/if}

<style>
  th,
  td {
    padding-inline: 0;
  }
  table :global(button) {
    outline-offset: -0.14rem;
  }
  thead button {
    gap: 0.1rem;
    padding-inline-end: 0;
    white-space: nowrap;
  }
  button:not(:hover, :focus-visible) .idle {
    visibility: hidden;
  }
  button.pupil {
    width: max-content;
    max-width: 8.5rem;
    color: var(--text);
    font-size: 1rem;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .tag {
    white-space: nowrap;
  }
  .text {
    padding-inline: 0.55rem;
    white-space: nowrap;
  }
  .finding {
    width: 46%;
    min-width: 17rem;
  }
  .narrow .game button {
    flex-direction: column;
    gap: 0;
    width: min-content;
    padding-inline: 0.1rem;
    white-space: normal;
  }
  .narrow .game {
    text-align: center;
  }
  .narrow .note.text {
    display: block;
    padding: 0;
    text-align: center;
    white-space: normal;
  }
  .narrow .finding {
    width: auto;
    min-width: 8rem;
  }
</style>
