<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import TrendingUp from 'lucide-static/icons/trending-up.svg'
  import { nextStepOf, progressText, standingOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { STANDINGS, type ClassProgress, type ProgressRow } from '../../../shared/views/class-results'
  import { showPage } from '../show-page'
  import { inListOrder } from './looks'
  import StandingTag from './StandingTag.svelte'
  import TableCard from './TableCard.svelte'

  const { progress }: { progress: ClassProgress } = $props()
  const { sets, rows, latest, hidesNames } = $derived(progress)

  const rankOf = ({ standing }: ProgressRow): number => STANDINGS.indexOf(standing ?? 'unclear')
  const neediestFirst = $derived(
    inListOrder(rows, ({ pupil }) => pupil, hidesNames).sort((one, other) => rankOf(one) - rankOf(other)),
  )

  /** Late in the year, the sets that matter are at the far end. */
  function showLatest(heading: HTMLElement): void {
    heading.closest('[role=group]')?.scrollTo({ left: heading.matches(':dir(rtl)') ? -1e6 : 1e6 })
  }
</script>

<TableCard label={t('class.progress')} overview={progress} code={null} canHide={sets.length > 0}>
  {#snippet children(nameOf)}
    <thead>
      <tr>
        <th scope="col">{t('class.column.pupil')}</th>
        {#each sets as set (set.code)}
          <th scope="col">
            <button class="link breakable" onclick={() => showPage({ kind: 'set', code: set.code })}>
              <bdi>{titleOf(set)}</bdi><ChevronRight />
            </button>
          </th>
        {/each}
        <th scope="col" {@attach showLatest}>{t('class.column.next')}</th>
      </tr>
    </thead>
    <tbody>
      {#each neediestFirst as row (row.pupil.id)}
        <tr>
          <th scope="row">{@render nameOf(row.pupil)}</th>
          {#each sets as set, index (set.code)}
            {const cell = $derived(row.cells[index] ?? 'missing')}
            <td>
              {#if typeof cell === 'object' && set.games === 0}
                <span class="note">{progressText(set, cell)}</span>
              {:else}
                <StandingTag standing={standingOf(cell)} />
              {/if}
              {#if row.hasImproved && index === latest?.set}
                <span class="rise" role="img" aria-label={t('class.improved')} title={t('class.improved')}>
                  <TrendingUp />
                </span>
              {/if}
            </td>
          {/each}
          <td class="note">{nextStepOf(row)}</td>
        </tr>
      {/each}
    </tbody>
  {/snippet}
</TableCard>

<style>
  thead button {
    gap: 0;
    width: max-content;
    max-width: 11rem;
  }
  .rise {
    margin-inline-start: var(--space-1);
    color: var(--accent);
  }
</style>
