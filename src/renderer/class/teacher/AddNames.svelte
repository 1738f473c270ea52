<!-- @component Takes a pasted class list, and accounts for each of its rows before anything is added. -->
<script lang="ts">
  import { MAX_NAME_LIST_LENGTH, MAX_PUPILS, type ListColumn } from '../../../shared/class-limits'
  import { classTitleOf, isProposed } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { ClassLabel, ListPreview } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import Checkbox from '../../controls/Checkbox.svelte'
  import FormDialog from '../../controls/FormDialog.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { isolated, someOf } from '../words'
  import { getCollector } from './collector.svelte'
  import NamesPreview from './NamesPreview.svelte'

  const { to, onclose }: { to: ClassLabel; onclose: () => void } = $props()
  const { tell } = getCollector()
  const id = $props.id()
  const MOST_NAMED = 6

  let list = $state('')
  let columns = $state.raw<ListColumn[] | null>(null)
  let flipped = $state.raw<number[]>([])
  let others = $state.raw<number[]>([])
  let isLate = $state<boolean | null>(null)

  const classId = $derived(to.id)
  const request = $derived(list.length > MAX_NAME_LIST_LENGTH ? null : { class: classId, list, columns })
  const preview = fetched(async (send) => request && send('previewNames', request), { live: true })
  const tooMany = (): string => t('class.names.tooMany', { most: MAX_PUPILS })

  function summaryOf(shown: ListPreview | null | undefined): string {
    if (shown === null) return tooMany()
    if (!shown?.rows.length) return ''
    const ticked = shown.rows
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
    if (list === '' || !(event instanceof InputEvent) || event.inputType === 'insertFromPaste') columns = null
  }

  async function add(): Promise<string | null> {
    const result = request && (await call('addNames', { ...request, flipped, others, isLate }))
    if (!result || result === 'too-many-pupils') return tooMany()
    if (result.added + result.known === 0) return t('class.names.none')
    const kinds = (['added', 'known', 'leftOut'] as const).filter((kind) => result[kind] > 0)
    const text = (): string =>
      kinds.map((kind) => t(`class.names.${kind}`, { count: result[kind] })).join(' ')
    tell({ text, undo: result.undo })
    onclose()
    return null
  }
</script>

<FormDialog
  title={t('class.names.title', { name: isolated(classTitleOf(to)) })}
  action={t('class.names.add')}
  status={summaryOf(preview.current)}
  onsubmit={add}
  {onclose}
  wide
>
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
          <Checkbox
            label={t('class.names.late')}
            checked={isLate ?? shown.isLate}
            onchoose={(value) => (isLate = value)}
            quiet
          />
        {/if}
      {/if}
    {/snippet}
  </Loaded>
</FormDialog>

<style>
  textarea {
    font-size: var(--font-small);
    resize: vertical;
  }
</style>
