<script lang="ts">
  import type { Argument } from '../../shared/contract'
  import { t } from '../../shared/messages'
  import type { Namesake } from '../../shared/views/data'
  import Dialog from '../controls/Dialog.svelte'

  interface Props {
    namesakes: Namesake[]
    onanswer: (samePeople: Argument<'answerRestore'>) => void
  }
  const { namesakes, onanswer }: Props = $props()

  /** For each namesake, the ID of the same person here, or their own. Nothing is chosen for the player. */
  let answers = $state<Record<string, string>>({})

  function submit(): void {
    onanswer(
      Object.entries(answers).flatMap(([inBackup, here]) => (here === inBackup ? [] : { inBackup, here })),
    )
  }
</script>

<Dialog title={t('data.namesakes.title')} onclose={() => onanswer(null)}>
  <form id="namesakes" class="stack" onsubmit={submit}>
    {#each namesakes as { id, name, games, here } (id)}
      {const options = $derived([
        ...here.map((player) => ({
          id: player.id,
          text: t('data.namesakes.same', { name: player.label, games: player.games }),
        })),
        { id, text: t('data.namesakes.different') },
      ])}
      <fieldset>
        <legend>{t('data.namesakes.question', { name, games })}</legend>
        {#each options as option (option.id)}
          <label class="checkbox">
            <input type="radio" name={id} value={option.id} onchange={() => (answers[id] = option.id)} />
            {option.text}
          </label>
        {/each}
      </fieldset>
    {/each}
    <p class="note">{t('data.namesakes.text')}</p>
  </form>
  {#snippet buttons()}
    <button onclick={() => onanswer(null)}>{t('app.cancel')}</button>
    <button class="primary" form="namesakes" disabled={namesakes.some(({ id }) => !(id in answers))}>
      {t('data.namesakes.action')}
    </button>
  {/snippet}
</Dialog>

<style>
  legend {
    margin-block-end: var(--space-2);
    padding: 0;
    font-weight: 800;
  }
  input {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    margin: 0;
  }
</style>
