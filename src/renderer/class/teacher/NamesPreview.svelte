<!-- @component A pasted class list as a table: each column's meaning in a menu, and each row ticked or not, with why. -->
<script lang="ts">
  import { LIST_COLUMNS, type ListColumn } from '../../../shared/class-limits'
  import { isProposed } from '../../../shared/class-words'
  import { MAX_NAME_LENGTH } from '../../../shared/limits'
  import { t } from '../../../shared/messages'
  import type { ListPreview } from '../../../shared/views/class-results'
  import Scroller from '../../controls/Scroller.svelte'
  import { isolated } from '../words'
  import './table.css'

  interface Props {
    preview: ListPreview
    columns: ListColumn[] | null
    /** The rows whose tick the teacher changed. */
    flipped: number[]
    /** The rows that are not the pupil whom they were taken for. */
    others: number[]
  }
  let { preview, columns = $bindable(), flipped = $bindable(), others = $bindable() }: Props = $props()
  const id = $props.id()
  /** A column that holds the whole name shows it as it will be added. */
  const nameColumn = $derived(
    preview.columns.filter((each) => ['name', 'first', 'last'].includes(each)).length === 1
      ? preview.columns.indexOf('name')
      : -1,
  )

  const toggled = (rows: number[], row: number): number[] =>
    rows.includes(row) ? rows.filter((each) => each !== row) : [...rows, row]

  /** A name may be spread over several columns, but a pupil has one ID and one email. */
  function choose(place: number, meaning: ListColumn): void {
    const isSingle = meaning === 'id' || meaning === 'email'
    columns = preview.columns
      .map((each) => (isSingle && each === meaning ? 'ignored' : each))
      .with(place, meaning)
    flipped = others = []
  }
</script>

<Scroller label={t('class.names.preview')} maxHeight="42vh">
  <table class="sticky-table" aria-label={t('class.names.preview')}>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">{t('class.names.add')}</span></th>
        {#each preview.columns as column, place (place)}
          <th scope="col">
            <select
              class="quiet"
              aria-label={t('class.names.column', { number: place + 1 })}
              bind:value={() => column, (meaning) => choose(place, meaning)}
            >
              {#each LIST_COLUMNS as each (each)}
                <option value={each}>{t(`class.names.column.${each}`)}</option>
              {/each}
            </select>
          </th>
        {/each}
        <th scope="col" class="pinned"><span class="visually-hidden">{t('class.names.status')}</span></th>
      </tr>
    </thead>
    <tbody>
      {#each preview.rows as { cells, status, name, match }, row (row)}
        {const isTicked = $derived(name !== null && isProposed(status) !== flipped.includes(row))}
        <tr class={{ idle: !isTicked }}>
          <td>
            <input
              type="checkbox"
              aria-label={name ?? cells.join(' ')}
              aria-describedby="{id}-{row}"
              disabled={name === null}
              checked={isTicked}
              onchange={() => (flipped = toggled(flipped, row))}
            />
          </td>
          {#each cells as cell, place (place)}
            <td class={{ idle: preview.columns[place] === 'ignored' }} title={cell}>
              <bdi>{isTicked && place === nameColumn ? name : cell}</bdi>
            </td>
          {/each}
          <td class="pinned" id="{id}-{row}">
            {#if status === 'handed-in' && isTicked}
              <select
                class="quiet"
                aria-label={t('class.names.who', { name: isolated(name ?? '') })}
                bind:value={() => others.includes(row), () => (others = toggled(others, row))}
              >
                <option value={false}>
                  {t('class.names.status.handed-in', { name: isolated(match ?? '') })}
                </option>
                <option value={true}>{t('class.names.status.new')}</option>
              </select>
            {:else}
              {const shown = $derived(
                isTicked && !isProposed(status) ? (match ? 'namesake' : 'new') : status,
              )}
              <span class="tag" data-tone={isTicked ? (shown === 'namesake' ? 'gold' : 'accent') : 'plain'}>
                {t(`class.names.status.${shown}`, { name: isolated(match ?? ''), most: MAX_NAME_LENGTH })}
              </span>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  td:not(.pinned) {
    max-width: 16rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  tr > :first-child {
    width: 1%;
  }
  select {
    margin-block: var(--space-1);
  }
  .pinned {
    text-align: end;
  }
  .idle {
    color: var(--muted);
  }
  input:disabled {
    opacity: 0.4;
  }
</style>
