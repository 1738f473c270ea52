<script lang="ts">
  import type { Argument } from '../../shared/contract'
  import { t } from '../../shared/messages'
  import type { Namesake } from '../../shared/views/data'
  import FormDialog from '../controls/FormDialog.svelte'

  interface Props {
    namesakes: Namesake[]
    onanswer: (samePeople: Argument<'answerRestore'>) => void
  }
  const { namesakes, onanswer }: Props = $props()

  /** For each namesake, the ID of the same person here, or their own. Nothing is chosen for the player. */
  let answers = $state<Record<string, string>>({})
  const isUnanswered = $derived(namesakes.some(({ id }) => !(id in answers)))

  async function onsubmit(): Promise<null> {
    const pairs = Object.entries(answers).map(([inBackup, here]) => ({ inBackup, here }))
    onanswer(pairs.filter(({ inBackup, here }) => here !== inBackup))
    return null
  }
</script>

{#snippet option(id: string, answer: string, text: string)}
  <label class="checkbox">
    <input type="radio" name={id} data-first onchange={() => (answers[id] = answer)} />{text}
  </label>
{/snippet}

<FormDialog
  title={t('data.namesakes.title')}
  action={t('data.namesakes.action')}
  disabled={isUnanswered}
  {onsubmit}
  onclose={() => onanswer(null)}
>
  {#each namesakes as { id, name, games, here } (id)}
    <fieldset>
      <legend>{t('data.namesakes.question', { name, games })}</legend>
      {#each here as { id: same, label, games } (same)}
        {@render option(id, same, t('data.namesakes.same', { name: label, games }))}
      {/each}
      {@render option(id, id, t('data.namesakes.different'))}
    </fieldset>
  {/each}
  <p class="note">{t('data.namesakes.text')}</p>
</FormDialog>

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
