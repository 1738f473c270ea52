<script lang="ts">
  import ChartColumn from 'lucide-static/icons/chart-column.svg'
  import FolderInput from 'lucide-static/icons/folder-input.svg'
  import ListPlus from 'lucide-static/icons/list-plus.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Presentation from 'lucide-static/icons/presentation.svg'
  import Trash from 'lucide-static/icons/trash-2.svg'
  import { classTitleOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { SetResults } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import Confirm from '../../controls/Confirm.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { factsOf, isolated } from '../words'
  import AddNames from './AddNames.svelte'
  import Charts from './Charts.svelte'
  import type { Collector } from './collector.svelte'
  import { WhenGraded } from './graded.svelte'
  import GradingBar from './GradingBar.svelte'
  import Headline from './Headline.svelte'
  import Missing from './Missing.svelte'
  import MoveSet from './MoveSet.svelte'
  import PageTop from './PageTop.svelte'
  import PupilDialog from './PupilDialog.svelte'
  import RenameDialog from './RenameDialog.svelte'
  import ResultsTable from './ResultsTable.svelte'
  import TableCard from './TableCard.svelte'

  const { code, collector }: { code: string; collector: Collector } = $props()

  const graded = new WhenGraded<SetResults>((send) => send('setResults', code))
  let dialog = $state.raw<'charts' | 'names' | 'rename' | 'move' | 'remove' | { pupil: string } | null>(null)
  const onclose = (): void => void (dialog = null)

  function answerRemoval(confirmed: boolean): void {
    onclose()
    if (confirmed) void call('removeSet', code)
  }
</script>

<Loaded from={graded.results}>
  {#snippet children(results)}
    {#if results}
      {const { set, rows, pupils, headcount, need, charts } = $derived(results)}
      {const title = $derived(titleOf(set))}
      <PageTop
        {title}
        note={factsOf(set)}
        back={{
          label: classTitleOf(results.class),
          onclick: () => call('show', { screen: 'class', page: { kind: 'class', id: results.class.id } }),
        }}
        edits={[
          { label: t('class.set.rename'), Icon: Pencil, onclick: () => (dialog = 'rename') },
          { label: t('class.set.move'), Icon: FolderInput, onclick: () => (dialog = 'move') },
          { label: t('class.set.remove'), Icon: Trash, onclick: () => (dialog = 'remove') },
        ]}
        {collector}
        overview={results}
      >
        <button onclick={() => call('show', { screen: 'class', page: { kind: 'board', code } })}>
          <Presentation />
          {t('class.code.show')}
        </button>
      </PageTop>

      {#if rows.length > 0}
        <Headline latest={{ headcount }}>
          <Missing {results} />
        </Headline>
        <TableCard label={t('class.table')} of={{ code }} overview={results} {collector}>
          {#snippet tools()}
            {#if charts}<button class="quiet" onclick={() => (dialog = 'charts')}>
                <ChartColumn />
                {t('class.charts')}
              </button>{/if}
          {/snippet}
          <ResultsTable {results} onopen={(pupil) => (dialog = { pupil: pupil.id })} />
        </TableCard>
      {:else}
        <section class="card">
          <div class="row spread">
            <h2>{t('class.code.waiting')}</h2>
            {#if results.isKept && pupils.length === 0}
              <button class="small" onclick={() => (dialog = 'names')}>
                <ListPlus />
                {t('class.names')}
              </button>
            {/if}
          </div>
          <p>{t('class.code.collect')}</p>
          <Missing {results} />
        </section>
      {/if}

      {#if dialog === 'charts'}
        <Dialog title={t('class.charts')} {onclose} wide>
          {#if charts}<Charts {charts} bound={set.bound} />{/if}
          {#if need}<p>
              {t('class.headline.need', { count: need.pupils, lesson: t(`learn.${need.lesson}.title`) })}
            </p>{/if}
        </Dialog>
      {:else if dialog === 'names'}
        <AddNames to={results.class} {collector} {onclose} />
      {:else if dialog === 'rename'}
        <RenameDialog
          title={t('class.set.rename')}
          label={t('class.new.name')}
          name={set.name ?? ''}
          onsave={(name) => call('renameSet', { code, name })}
          {onclose}
        />
      {:else if dialog === 'move'}
        <MoveSet {code} from={results.class.id} {onclose} />
      {:else if dialog === 'remove'}
        <Confirm
          title={t('class.remove.title', { name: isolated(title) })}
          text={t('class.set.remove.text')}
          action={t('class.set.remove')}
          onanswer={answerRemoval}
        />
      {:else if dialog}
        <PupilDialog id={dialog.pupil} {code} overview={results} {collector} {onclose} />
      {/if}
    {/if}
  {/snippet}
</Loaded>
<GradingBar progress={graded.progress} />
