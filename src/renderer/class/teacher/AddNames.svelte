<!-- @component Takes a pasted class list, and accounts for each of its rows before anything is added. -->
<script lang="ts">
  import { MAX_NAME_LIST_LENGTH, MAX_PUPILS, type ListColumn } from '../../../shared/class-limits'
  import { classTitleOf, isProposed } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { ClassLabel, ListPreview } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { isolated } from '../words'
  import type { Collector } from './collector.svelte'
  import { someOf } from './looks'
  import NamesPreview from './NamesPreview.svelte'

  interface Props {
    to: ClassLabel
    collector: Collector
    onclose: () => void
  }
  const { to, collector, onclose }: Props = $props()
  const id = $props.id()
  const MOST_NAMED = 6

  let list = $state('')
  let columns = $state.raw<ListColumn[] | null>(null)
  let flipped = $state.raw<number[]>([])
  let others = $state.raw<number[]>([])
  let isLate = $state<boolean | null>(null)
  let problem = $state('')
  let isAdding = false

  const classId = $derived(to.id)
  const request = $derived(list.length > MAX_NAME_LIST_LENGTH ? null : { class: classId, list, columns })
  const preview = fetched(async (send) => request && send('previewNames', request), { live: true })
  const tooMany = (): string => t('class.names.tooMany', { most: MAX_PUPILS })

  function summaryOf({ rows }: ListPreview): string {
    const ticked = rows
      .map((row, index) => ({ ...row, index }))
      .filter(({ status, index }) => isProposed(status) !== flipped.includes(index))
    const names = ticked
      .filter(({ match, status, index }) => match === null || status === 'known' || others.includes(index))
      .flatMap(({ name }) => name ?? [])
    if (names.length > 0)
      return t('class.names.willAdd', { count: names.length, names: someOf(names, MOST_NAMED) })
    return t(ticked.length > 0 ? 'class.names.willUpdate' : 'class.names.nobody')
  }

  /** The choices were about other rows. */
  function forgetChoices(event: Event): void {
    flipped = others = []
    problem = ''
    if (list === '' || !(event instanceof InputEvent) || event.inputType === 'insertFromPaste') columns = null
  }

  async function add(): Promise<void> {
    if (isAdding) return
    isAdding = true
    const adding = request && call('addNames', { ...request, flipped, others, isLate })
    const result = await Promise.resolve(adding).finally(() => (isAdding = false))
    if (!result || result === 'too-many-pupils') problem = tooMany()
    else if (result.added + result.known === 0) problem = t('class.names.none')
    else {
      const kinds = (['added', 'known', 'leftOut'] as const).filter((kind) => result[kind] > 0)
      const text = (): string =>
        kinds.map((kind) => t(`class.names.${kind}`, { count: result[kind] })).join(' ')
      collector.tell({ text, undo: result.undo })
      onclose()
    }
  }
</script>

<Dialog title={t('class.names.title', { name: isolated(classTitleOf(to)) })} {onclose} wide>
  <form class="stack" onsubmit={add}>
    <p id="{id}-how" class="note">{t('class.names.how')}</p>
    <textarea
      aria-label={t('class.names.label')}
      aria-describedby="{id}-how"
      rows={preview.current?.rows.length ? 3 : 9}
      wrap="off"
      dir="auto"
      data-first
      bind:value={list}
      oninput={forgetChoices}></textarea>
    <Loaded from={preview}>
      {#snippet children(shown)}
        {#if shown && shown.rows.length > 0}
          <NamesPreview preview={shown} bind:columns bind:flipped bind:others />
          {#if shown.isLate !== null}
            <label class="checkbox">
              <input
                type="checkbox"
                bind:checked={() => isLate ?? !!shown.isLate, (value) => (isLate = value)}
              />
              {t('class.names.late')}
            </label>
          {/if}
        {/if}
      {/snippet}
    </Loaded>
    <div class="row">
      {#if problem || preview.current === null}
        <p class="problem" role="alert">{problem || tooMany()}</p>
      {:else}
        <p role="status">{preview.current?.rows.length ? summaryOf(preview.current) : ''}</p>
      {/if}
      <button class="primary">{t('class.names.add')}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: var(--space-3);
  }
  textarea {
    font-size: var(--font-small);
    resize: vertical;
  }
  .checkbox {
    font-size: var(--font-small);
  }
  .row p {
    flex: 1 1 14rem;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
