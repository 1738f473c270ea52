<script lang="ts">
  import { untrack } from 'svelte'
  import { LESSONS } from '../../../shared/learn'
  import { t } from '../../../shared/messages'
  import { CHAPTERS } from '../../../shared/puzzles'
  import type { ClassLabel } from '../../../shared/views/class-results'
  import { call, typed } from '../../client.svelte'
  import Checkbox from '../../controls/Checkbox.svelte'
  import FormDialog from '../../controls/FormDialog.svelte'
  import TextField from '../../controls/TextField.svelte'
  import { fetched } from '../../fetched.svelte'
  import { wholeNumberRequest } from '../../words/numbers'
  import ClassField from './ClassField.svelte'
  import GameOptions from './GameOptions.svelte'
  import ReadySets, { choicesOf, READY_SETS, type ReadySet } from './ReadySets.svelte'

  const { offered, onclose }: { offered?: ClassLabel; onclose: () => void } = $props()

  const classes = fetched((send) => send('listClasses'))
  let start = $state.raw<ReadySet>(READY_SETS[0])
  let choices = $state(choicesOf(READY_SETS[0]))
  let inClass = $state(untrack(() => ({ name: offered?.name ?? '', id: offered?.id ?? null })))
  let typedName = $state<string>()
  let problem = $state<string | null>(null)

  /** A class's second check must not have the name of its first. */
  const name = $derived.by(() => {
    if (typedName !== undefined) return typedName
    const sets = classes.current?.find((each) => (each.name ?? '') === inClass.name.trim())?.sets ?? []
    const first = t(`class.ready.${start.id}.name`)
    let free = first
    for (let number = 2; sets.some(({ set }) => set.name === free); number++)
      free = t('class.ready.numbered', { name: first, number })
    return free
  })

  function fillIn(set: ReadySet): void {
    start = set
    choices = choicesOf(set)
    problem = null
  }

  async function make(): Promise<string | null> {
    const { custom, bound, ...options } = $state.snapshot(choices)
    const fault = await call('makeSet', {
      ...options,
      name: typed(name),
      class: { name: typed(inClass.name), id: inClass.id },
      bound: bound === 'custom' ? typed(custom) : bound,
    })
    if (fault === null) return null
    if (fault === 'no-task') return t('class.new.noTask')
    return bound === 'custom' ? wholeNumberRequest(fault) : t('class.new.tooHigh', { most: fault[1] })
  }
</script>

<!-- It opens with its name selected, so that name must be known first. -->
{#if classes.current || classes.hasFailed}
  <FormDialog title={t('class.new')} action={t('class.new.make')} onsubmit={make} bind:problem {onclose} wide>
    <ReadySets {choices} onchoose={fillIn} />
    <div class="columns">
      <TextField
        label={t('class.new.name')}
        bind:value={() => name, (text) => (typedName = text)}
        problem={null}
        first
      />
      <ClassField bind:name={inClass.name} bind:id={inClass.id} />
    </div>
    <GameOptions bind:choices />
    <fieldset>
      <legend class="note">{t('class.new.lessons')}</legend>
      {#each LESSONS as lesson (lesson)}
        <label class="checkbox">
          <input type="checkbox" value={lesson} bind:group={choices.lessons} />
          {t(`learn.${lesson}.title`)}
        </label>
      {/each}
    </fieldset>
    <details ontoggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
      <summary>{t('class.new.more')}</summary>
      <fieldset>
        <legend class="note">{t('class.new.chapters')}</legend>
        {#each CHAPTERS as chapter (chapter)}
          <label class="checkbox">
            <input type="checkbox" value={chapter} bind:group={choices.chapters} />
            {t(`puzzles.${chapter}.name`)}
          </label>
        {/each}
      </fieldset>
      {#if choices.games > 0}
        <div class="ruled">
          <Checkbox
            label={t('class.new.help')}
            checked={choices.help}
            onchoose={(help) => (choices = { ...choices, help, holdsFeedback: !help })}
          />
          <Checkbox
            label={t('class.new.sameNumbers')}
            note={t('class.new.ownNumbers')}
            bind:checked={choices.sameNumbers}
          />
        </div>
      {/if}
    </details>
  </FormDialog>
{/if}

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.6rem), 1fr));
    gap: var(--space-1) var(--space-3);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  details {
    scroll-margin-block-end: var(--dock-height);
  }
  details > :not(summary) {
    margin-top: var(--space-3);
  }
  legend {
    padding-inline: 0 var(--space-3);
  }
</style>
