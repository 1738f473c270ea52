<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber, formatTime } from '../../shared/messages/format'
  import type { PastGame, StatisticsView } from '../../shared/views/statistics'
  import Result from '../coach/Result.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Scroller from '../controls/Scroller.svelte'
  import { takeFocus } from '../focus'
  import { sourceWords } from '../words/sources'

  interface Props {
    report: StatisticsView
    /** The ID of the game whose review is open. */
    review: string | null
    onturn: (page: number) => void
    onreview: (game: string | null) => void
  }
  const { report, review, onturn, onreview }: Props = $props()
  const { games, page, pageCount } = $derived(report)
  const COLUMNS = ['when', 'bound', 'number', 'result', 'guesses', 'skill'] as const
  const reviewed = $derived(games.find(({ id }) => id === review))

  function whenPlayed({ source, bound, endedAt }: PastGame): string {
    return sourceWords(source, bound).date ?? formatTime(endedAt)
  }

  function tagsOf({ source, bound, later }: PastGame): string[] {
    const tags = [sourceWords(source, bound).listedAs, later && t('statistics.past.later')]
    return tags.filter((tag) => typeof tag === 'string')
  }
</script>

<section class="card">
  <div class="row spread">
    <h2>{t('statistics.past.title')}</h2>
    {#if pageCount > 1}
      <div class="row">
        <button class="small" aria-disabled={page === 0} onclick={() => onturn(Math.max(0, page - 1))}>
          {t('statistics.past.newer')}
        </button>
        <span class="note" aria-live="polite">
          {t('statistics.past.page', { page: page + 1, pages: pageCount })}
        </span>
        <button class="small" aria-disabled={page === pageCount - 1} onclick={() => onturn(page + 1)}>
          {t('statistics.past.older')}
        </button>
      </div>
    {/if}
  </div>
  <Scroller label={t('statistics.past.list')}>
    <table aria-label={t('statistics.past.title')}>
      <thead>
        <tr>
          {#each COLUMNS as heading (heading)}
            <th scope="col">{t(`statistics.heading.${heading}`)}</th>
          {/each}
          <th scope="col"><span class="visually-hidden">{t('statistics.heading.coach')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each games as game (game.id)}
          <tr>
            <td class="when">{whenPlayed(game)}</td>
            <td>{formatNumber(game.bound)}</td>
            <td>{game.secret === null ? '–' : formatNumber(game.secret)}</td>
            <td>
              <span class="tag" data-tone={game.outcome === 'won' ? 'accent' : 'plain'}>
                {t(`statistics.past.${game.outcome}`)}
              </span>
              {#if game.hinted}<span class="tag" data-tone="gold">{t('game.hinted')}</span>{/if}
              {#each tagsOf(game) as tag (tag)}<span class="tag" data-tone="violet">{tag}</span>{/each}
            </td>
            <td>{formatNumber(game.guesses)}</td>
            <td>{game.skill === null ? '–' : formatNumber(game.skill)}</td>
            <td class="number">
              <button class="link" onclick={() => onreview(game.id)} {@attach takeFocus(game.id === review)}>
                {t('statistics.past.review')}
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</section>

{#if reviewed}
  <Dialog
    title={t('statistics.past.game', { date: whenPlayed(reviewed) })}
    wide
    onclose={() => onreview(null)}
  >
    <Result id={reviewed.id} />
  </Dialog>
{/if}

<style>
  .when {
    min-width: 4.4em;
  }
  .tag {
    margin-inline-end: var(--space-1);
    white-space: nowrap;
  }
</style>
