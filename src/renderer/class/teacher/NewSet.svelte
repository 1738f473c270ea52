<script lang="ts">
  import type { Result } from '../../../shared/contract'
  import { LESSONS, type LessonId } from '../../../shared/learn'
  import { t } from '../../../shared/messages'
  import { CHAPTERS, type ChapterId } from '../../../shared/puzzles'
  import { call, typed } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import TextField from '../../controls/TextField.svelte'
  import { fetched } from '../../fetched.svelte'
  import ClassField from './ClassField.svelte'
  import GameOptions from './GameOptions.svelte'
  import ReadySets, { READY_SETS, type ReadySet } from './ReadySets.svelte'

  interface Props {
    /** The class that is offered. */
    className: string
    classId: string | null
    onclose: () => void
  }
  let { className, classId, onclose }: Props = $props()

  const id = $props.id()
  const classes = fetched((send) => send('listClasses'))

  /** A new object at each press, so that pressing the same one fills in the form again. */
  let start = $state.raw<{ set: ReadySet }>({ set: READY_SETS[0] })
  let typedName = $state<string>()
  let gameOptions: GameOptions | undefined = $state()
  let games = $state<number>(READY_SETS[0].games)
  let lessons = $state<LessonId[]>([])
  let chapters = $state<ChapterId[]>([])
  let help = $state(false)
  let sameNumbers = $state(false)
  let problem = $state.raw<Result<'makeSet'>>(null)
  let isMaking = false

  /** A class's second check must not have the name of its first. */
  const name = $derived.by(() => {
    if (typedName !== undefined) return typedName
    const sets = classes.current?.find((each) => (each.name ?? '') === className.trim())?.sets ?? []
    const first = t(`class.ready.${start.set.id}.name`)
    let free = first
    for (let number = 2; sets.some(({ set }) => set.name === free); number++)
      free = t('class.ready.numbered', { name: first, number })
    return free
  })

  function fillIn(set: ReadySet): void {
    start = { set }
    games = set.games
    lessons = [...set.lessons]
    chapters = []
    help = sameNumbers = false
    problem = null
  }

  async function make(): Promise<void> {
    if (isMaking || !gameOptions) return
    isMaking = true
    problem = await call('makeSet', {
      name: typed(name),
      class: { name: typed(className), id: classId },
      ...gameOptions.choices(),
      help,
      sameNumbers,
      lessons: [...lessons],
      chapters: [...chapters],
    }).finally(() => (isMaking = false))
  }
</script>

<!-- It opens with its name selected, so that name must be known first. -->
{#if classes.current || classes.hasFailed}
  <Dialog title={t('class.new')} {onclose} wide>
    <form class="stack" onsubmit={make} oninput={() => (problem = null)}>
      <ReadySets chosen={start.set} onchoose={fillIn} />
      <div class="columns">
        <TextField
          label={t('class.new.name')}
          bind:value={() => name, (text) => (typedName = text)}
          problem={null}
          first
        />
        <ClassField bind:name={className} bind:id={classId} />
      </div>
      {#key start}
        <GameOptions
          allowed={problem === 'no-task' ? null : problem}
          bind:games
          {help}
          bind:this={gameOptions}
        />
      {/key}
      <fieldset>
        <legend class="note">{t('class.new.lessons')}</legend>
        {#each LESSONS as lesson (lesson)}
          <label class="checkbox">
            <input type="checkbox" value={lesson} bind:group={lessons} />
            {t(`learn.${lesson}.title`)}
          </label>
        {/each}
      </fieldset>
      <details>
        <summary>{t('class.new.more')}</summary>
        <fieldset>
          <legend class="note">{t('class.new.chapters')}</legend>
          {#each CHAPTERS as chapter (chapter)}
            <label class="checkbox">
              <input type="checkbox" value={chapter} bind:group={chapters} />
              {t(`puzzles.${chapter}.name`)}
            </label>
          {/each}
        </fieldset>
        {#if games > 0}
          <div class="ruled">
            <label class="checkbox">
              <input type="checkbox" bind:checked={help} />
              {t('class.new.help')}
            </label>
            <div class="row same">
              <label class="checkbox">
                <input type="checkbox" bind:checked={sameNumbers} aria-describedby="{id}-own" />
                {t('class.new.sameNumbers')}
              </label>
              <p id="{id}-own" class="note">{t('class.new.ownNumbers')}</p>
            </div>
          </div>
        {/if}
      </details>
      <div class="row end">
        {#if problem === 'no-task'}<p class="problem" role="alert">{t('class.new.noTask')}</p>{/if}
        <button class="primary">{t('class.new.make')}</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.6rem), 1fr));
    gap: var(--space-1) var(--space-3);

    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  /* In a low window it stays in view while the rest scrolls. */
  .end {
    --dock-height: 0;
    position: sticky;
    bottom: calc(-1 * var(--dialog-padding));
    margin-block: -0.5rem calc(-1 * var(--dialog-padding));
    padding-block: var(--space-3) var(--dialog-padding);
    background: var(--card);
  }
  /* What the keyboard reaches scrolls clear of it. */
  form {
    --dock-height: 5rem;
  }
  details > :not(summary) {
    margin-top: var(--space-3);
  }
  .same {
    row-gap: 0;
  }
  legend {
    padding-inline: 0 var(--space-3);
  }
</style>
