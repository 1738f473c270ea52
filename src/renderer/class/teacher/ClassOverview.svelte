<script lang="ts">
  import ListPlus from 'lucide-static/icons/list-plus.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Plus from 'lucide-static/icons/plus.svg'
  import Trash from 'lucide-static/icons/trash-2.svg'
  import Users from 'lucide-static/icons/users.svg'
  import { classTitleOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { ClassProgress, Headcount, Milestone } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import Confirm from '../../controls/Confirm.svelte'
  import Invitation from '../../controls/Invitation.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { factsOf, isolated } from '../words'
  import AddNames from './AddNames.svelte'
  import type { Collector } from './collector.svelte'
  import { WhenGraded } from './graded.svelte'
  import GradingBar from './GradingBar.svelte'
  import Headline from './Headline.svelte'
  import ListItem from './ListItem.svelte'
  import NewSet from './NewSet.svelte'
  import PageTop from './PageTop.svelte'
  import ProgressGrid from './ProgressGrid.svelte'
  import PupilDialog from './PupilDialog.svelte'
  import RenameDialog from './RenameDialog.svelte'
  import TableCard from './TableCard.svelte'

  const { id, collector }: { id: string; collector: Collector } = $props()

  const graded = new WhenGraded<ClassProgress>((send) => send('classProgress', id))
  let dialog = $state.raw<'new' | 'names' | 'rename' | 'remove' | { pupil: string } | null>(null)
  const onclose = (): void => void (dialog = null)

  function barOf(
    { sets }: ClassProgress,
    { set, headcount }: Milestone,
  ): { title?: string; headcount: Headcount } {
    return { title: sets[set] && titleOf(sets[set]), headcount }
  }

  function answerRemoval(confirmed: boolean): void {
    onclose()
    if (confirmed) void call('removeClass', id)
  }
</script>

{#snippet addNames(look: string)}
  <button class={look} onclick={() => (dialog = 'names')}><ListPlus /> {t('class.names')}</button>
{/snippet}

<Loaded from={graded.results}>
  {#snippet children(progress)}
    {#if progress}
      {const { pupils, sets, isKept, latest, first } = $derived(progress)}
      {const title = $derived(classTitleOf(progress.class))}
      {const name = $derived(progress.class.name ?? '')}
      <PageTop
        {title}
        back={{
          label: t('class.back'),
          onclick: () => call('show', { screen: 'class', page: { kind: 'home' } }),
        }}
        edits={isKept
          ? [
              { label: t('class.rename'), Icon: Pencil, onclick: () => (dialog = 'rename') },
              { label: t('class.remove'), Icon: Trash, onclick: () => (dialog = 'remove') },
            ]
          : []}
        {collector}
        overview={progress}
        isCollectingNext={pupils.length > 0}
      >
        <button onclick={() => (dialog = 'new')}><Plus /> {t('class.new')}</button>
      </PageTop>
      {#if latest}<Headline
          latest={barOf(progress, latest)}
          first={first ? barOf(progress, first) : undefined}
        />{/if}
      {#if pupils.length > 0}
        <TableCard
          label={t('class.progress')}
          of={{ class: id }}
          overview={progress}
          canHide={sets.length > 0}
          {collector}
        >
          {#snippet tools()}{#if isKept}{@render addNames('quiet')}{/if}{/snippet}
          <ProgressGrid {progress} onopen={(pupil) => (dialog = { pupil: pupil.id })} />
        </TableCard>
      {:else}
        <Invitation icon={Users} title={t('class.empty')} text={t('class.empty.text')}>
          {#if isKept}{@render addNames('primary')}{/if}
        </Invitation>
        {#if sets.length > 0}
          <ul class="card plain-list">
            {#each sets.toReversed() as set (set.code)}
              <ListItem
                title={titleOf(set)}
                facts={factsOf(set)}
                onclick={() => call('show', { screen: 'class', page: { kind: 'set', code: set.code } })}
              />
            {/each}
          </ul>
        {/if}
      {/if}

      {#if dialog === 'new'}
        <NewSet className={name} classId={id} {onclose} />
      {:else if dialog === 'names'}
        <AddNames to={progress.class} {collector} {onclose} />
      {:else if dialog === 'rename'}
        <RenameDialog
          title={t('class.rename')}
          label={t('class.new.className')}
          {name}
          onsave={(text) => call('renameClass', { id, name: text })}
          {onclose}
        />
      {:else if dialog === 'remove'}
        <Confirm
          title={t('class.remove.title', { name: isolated(title) })}
          text={t('class.remove.text')}
          action={t('class.remove')}
          onanswer={answerRemoval}
        />
      {:else if dialog}
        <PupilDialog id={dialog.pupil} code={null} overview={progress} {collector} {onclose} />
      {/if}
    {/if}
  {/snippet}
</Loaded>
<GradingBar progress={graded.progress} />
