<script lang="ts">
  import type { Result } from '../../../shared/contract'
  import { LESSONS, type LessonId } from '../../../shared/learn'
  import { t } from '../../../shared/messages'
  import { CHAPTERS, type ChapterId } from '../../../shared/puzzles'
  import { call, typed } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import TextField from '../../controls/TextField.svelte'
  import ClassField from './ClassField.svelte'
  import GameOptions from './GameOptions.svelte'

  interface Props {
    /** The class that is offered. */
    className: string
    classId: string | null
    onclose: () => void
  }
  let { className, classId, onclose }: Props = $props()

  let name = $state('')
  let gameOptions: GameOptions
  let lessons = $state<LessonId[]>([])
  let chapters = $state<ChapterId[]>([])
  let problem = $state.raw<Result<'makeSet'>>(null)
  let isMaking = false

  async function make(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (isMaking) return
    isMaking = true
    problem = await call('makeSet', {
      name: typed(name),
      class: { name: typed(className), id: classId },
      ...gameOptions.choices(),
      lessons: [...lessons],
      chapters: [...chapters],
    }).finally(() => (isMaking = false))
  }
</script>

<Dialog title={t('class.new')} {onclose} wide>
  <form class="stack" onsubmit={make} oninput={() => (problem = null)}>
    <div class="columns">
      <TextField label={t('class.new.name')} bind:value={name} problem={null} first />
      <ClassField bind:name={className} bind:id={classId} />
    </div>
    <GameOptions allowed={problem === 'no-task' ? null : problem} bind:this={gameOptions} />
    <fieldset>
      <legend class="note">{t('class.new.lessons')}</legend>
      {#each LESSONS as lesson (lesson)}
        <label class="checkbox">
          <input type="checkbox" value={lesson} bind:group={lessons} />
          {t(`learn.${lesson}.title`)}
        </label>
      {/each}
    </fieldset>
    <fieldset>
      <legend class="note">{t('class.new.chapters')}</legend>
      {#each CHAPTERS as chapter (chapter)}
        <label class="checkbox">
          <input type="checkbox" value={chapter} bind:group={chapters} />
          {t(`puzzles.${chapter}.name`)}
        </label>
      {/each}
    </fieldset>
    <div class="row end">
      {#if problem === 'no-task'}<p class="problem" role="alert">{t('class.new.noTask')}</p>{/if}
      <button class="primary">{t('class.new.make')}</button>
    </div>
  </form>
</Dialog>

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
  legend {
    padding-inline: 0 var(--space-3);
  }
</style>
