<script lang="ts">
  import type { PastGame, StatisticsView } from '../../shared/views/statistics'
  import Result from '../coach/Result.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Scroller from '../controls/Scroller.svelte'
  import { dateAndTime, longDate } from '../words/dates'
  import { whole } from '../words/numbers'
  import { OUTCOME_WORDS } from '../words/review'

  interface Props {
    report: StatisticsView
    onturn: (page: number) => void
  }
  const { report, onturn }: Props = $props()
  const { games, page, pageCount } = $derived(report)
  let reviewed = $state.raw<PastGame>()

  const whenPlayed = ({ origin, endedAt }: PastGame): string =>
    origin.kind === 'daily' ? longDate(origin.date) : dateAndTime(endedAt)
</script>

<section class="card">
  <div class="row spread">
    <h2>Past games</h2>
    {#if pageCount > 1}
      <div class="row">
        <button class="small" aria-disabled={page === 0} onclick={() => onturn(Math.max(0, page - 1))}>
          Newer
        </button>
        <span class="note" aria-live="polite">Page {whole(page + 1)} of {whole(pageCount)}</span>
        <button class="small" aria-disabled={page === pageCount - 1} onclick={() => onturn(page + 1)}>
          Older
        </button>
      </div>
    {/if}
  </div>
  <Scroller label="List of games">
    <table aria-label="Past games">
      <thead>
        <tr>
          {#each ['When', 'Bound', 'Number', 'Result', 'Guesses', 'Skill'] as heading (heading)}
            <th scope="col">{heading}</th>
          {/each}
          <th scope="col"><span class="visually-hidden">Coach</span></th>
        </tr>
      </thead>
      <tbody>
        {#each games as game (game.id)}
          <tr>
            <td class="when">{whenPlayed(game)}</td>
            <td>{whole(game.bound)}</td>
            <td>{whole(game.secret)}</td>
            <td>
              {OUTCOME_WORDS[game.outcome]}
              {#if game.hinted}<span class="tag">Hinted</span>{/if}
              {#if game.origin.kind === 'code'}<span class="tag">From a code</span>{/if}
            </td>
            <td>{whole(game.guesses)}</td>
            <td>{game.skill ?? '–'}</td>
            <td class="review"><button class="link" onclick={() => (reviewed = game)}>Review</button></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</section>

{#if reviewed}
  <Dialog title="Your game of {whenPlayed(reviewed)}" wide onclose={() => (reviewed = undefined)}>
    <Result id={reviewed.id} />
  </Dialog>
{/if}

<style>
  .when {
    min-width: 4.4em;
  }
  .review {
    text-align: end;
  }
  .tag {
    white-space: nowrap;
  }
</style>
