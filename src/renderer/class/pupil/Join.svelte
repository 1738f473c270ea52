<script lang="ts">
  import Users from 'lucide-static/icons/users.svg'
  import { MAX_NAME_LENGTH } from '../../../shared/limits'
  import { t } from '../../../shared/messages'
  import type { ClassPage, SimilarPlayer } from '../../../shared/views/class'
  import { app, call, typed } from '../../client.svelte'
  import BackButton from '../../controls/BackButton.svelte'
  import Badge from '../../controls/Badge.svelte'
  import { takeFocus } from '../../focus'
  import { showPage } from '../show-page'
  import { factsOf } from '../words'
  import WhoAreYou from './WhoAreYou.svelte'

  const { set, name: offered }: Extract<ClassPage, { kind: 'join' }> = $props()
  const id = $props.id()

  // Derived twice, so that only another player's name replaces what was typed.
  const playersName = $derived(offered)
  let name = $derived(playersName)
  let problem = $state<'invalid' | 'taken' | null>(null)
  let asked = $state.raw<SimilarPlayer[]>([])
  /** Those whom this pupil has said that they are not, and the name that they gave then. */
  let declined = { ids: [] as string[], name: '' }
  let isStarting = false

  async function submit(): Promise<void> {
    const namesakes = await call('listNamesakes', { code: set.code, name: typed(name) })
    // With the same name they are asked again, in case No was a slip.
    asked = namesakes.filter(({ id }) => name === declined.name || !declined.ids.includes(id))
    if (asked.length === 0) await start(null)
  }

  async function start(player: string | null): Promise<void> {
    if (isStarting) return
    if (asked.length > 0) declined = { ids: [...declined.ids, ...asked.map(({ id }) => id)], name }
    asked = []
    isStarting = true
    const answer = call('startRun', { code: set.code, name: typed(name), player })
    problem = await answer.finally(() => (isStarting = false))
  }
</script>

{#if !app.view.isInRound}
  <BackButton label={t('screen.class')} onclick={() => showPage({ kind: 'home' })} />
{/if}
<form class="card centred" onsubmit={submit}>
  <Badge icon={Users} large />
  <h1>{t('class.join.title')}</h1>
  <p class="note">{factsOf(set)}</p>
  <label class="lead" for={id}>{t('class.join.name')}</label>
  <div class="row centred">
    <input
      {id}
      type="text"
      dir="auto"
      autocomplete="off"
      aria-invalid={problem !== null}
      bind:value={name}
      onfocus={({ currentTarget }) => problem === 'taken' || currentTarget.select()}
      {@attach takeFocus(problem ?? true)}
    />
    <button class="primary large">{t('class.join.start')}</button>
  </div>
  {#if problem}
    <p class="problem" role="alert">
      {problem === 'taken' ? t('class.join.taken') : t('class.join.badName', { most: MAX_NAME_LENGTH })}
    </p>
  {/if}
  <p aria-live="polite">{t(set.games > 0 ? 'class.join.note' : 'class.join.homework')}</p>
</form>

{#if asked.length > 0}<WhoAreYou namesakes={asked} onanswer={start} onclose={() => (asked = [])} />{/if}

<style>
  form {
    flex: 1;
    align-content: center;
  }
  label {
    margin-top: var(--space-4);
  }
  input[type='text'] {
    width: min(16rem, 50cqw);
    min-height: 2.9rem;
    font-size: var(--font-large);
    font-weight: 700;
  }
</style>
