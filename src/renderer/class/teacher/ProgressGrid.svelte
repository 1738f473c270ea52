<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import TrendingUp from 'lucide-static/icons/trending-up.svg'
  import { nextStepOf, progressText, standingOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import {
    STANDINGS,
    type ClassProgress,
    type ProgressRow,
    type PupilView,
  } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import { inListOrder, labelOf } from './looks'
  import StandingTag from './StandingTag.svelte'

  interface Props {
    progress: ClassProgress
    onopen: (pupil: PupilView) => void
  }
  const { progress, onopen }: Props = $props()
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

<table aria-label={t('class.progress')}>
  <thead>
    <tr>
      <th scope="col"><span class="first">{t('class.column.pupil')}</span></th>
      {#each sets as set (set.code)}
        <th scope="col">
          <button
            class="link"
            onclick={() => call('show', { screen: 'class', page: { kind: 'set', code: set.code } })}
          >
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
        <th scope="row">
          <button class="quiet pupil" onclick={() => onopen(row.pupil)}>
            <bdi>{labelOf(row.pupil, hidesNames)}</bdi>
          </button>
        </th>
        {#each sets as set, index (set.code)}
          {const cell = $derived(row.cells[index] ?? 'missing')}
          <td>
            {#if typeof cell === 'object' && set.games === 0}
              <span class="homework">{progressText(set, cell)}</span>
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
</table>

<style>
  .first {
    padding-inline: var(--space-3);
  }
  thead button {
    gap: 0;
    width: max-content;
    max-width: 11rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .homework {
    font-size: var(--font-small);
  }
  .rise {
    margin-inline-start: var(--space-1);
    color: var(--accent);
  }
</style>
