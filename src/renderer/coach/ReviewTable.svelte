<script lang="ts">
  import type { Review } from '../../shared/views/coach'
  import type { GameView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import Scroller from '../controls/Scroller.svelte'
  import { spansText, whole } from '../words/numbers'
  import { shortReply } from '../words/replies'
  import { costText, luckText } from '../words/review'

  interface Props {
    game: GameView
    review: Review
  }
  const { game, review }: Props = $props()
</script>

<Scroller label="Each guess" maxHeight="420px">
  <table aria-label="Review">
    <thead>
      <tr>
        {#each ['Guess', 'Reply', 'Possible', 'Grade', 'Cost', 'Luck'] as heading (heading)}
          <th scope="col">{heading}</th>
        {/each}
        <th scope="col" class="best">Best was</th>
        <th scope="col" class="retry"><span class="visually-hidden">Practice</span></th>
      </tr>
    </thead>
    <tbody>
      {#each review.rows as { guess, reply, before, after, grade, cost, luck, best }, row (row)}
        <tr>
          <td><b>{whole(guess)}</b></td>
          <td>{shortReply(reply, game.mode)}</td>
          <td>{reply === 'correct' ? whole(before) : `${whole(before)} → ${whole(after)}`}</td>
          <td><span class="tag" data-grade={grade}>{grade}</span></td>
          <td>{costText(cost, review)}</td>
          <td>{luckText(luck, review)}</td>
          <td class="best">{spansText(best)}</td>
          <td class="retry">
            {#if grade !== 'Best'}
              <button
                class="link"
                title="Practise the position before {whole(guess)}"
                onclick={() => call('retry', { game: game.id, row })}
              >
                Retry
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  td {
    height: 30px;
    padding-block: 2px;
  }
  .retry {
    text-align: end;
  }
  /* Eight columns do not fit, so the last two go on a second line. */
  @media (width < 600px) {
    table {
      display: grid;
      grid-template-columns: repeat(6, auto);
    }
    thead,
    tbody,
    tr {
      display: grid;
      grid-column: 1 / -1;
      grid-template-columns: subgrid;
      align-items: baseline;
    }
    td {
      height: auto;
    }
    th:is(.best, .retry) {
      position: absolute;
      clip-path: inset(50%);
    }
    td.best {
      grid-column: 1 / -2;
      color: var(--muted);
    }
    td.best::before {
      content: 'Best was ' / '';
    }
  }
</style>
