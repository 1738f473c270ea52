<script lang="ts">
  import ListPlus from 'lucide-static/icons/list-plus.svg'
  import Plus from 'lucide-static/icons/plus.svg'
  import Users from 'lucide-static/icons/users.svg'
  import { classTitleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { ClassProgress } from '../../../shared/views/class-results'
  import Invitation from '../../controls/Invitation.svelte'
  import AddNames from './AddNames.svelte'
  import Headline from './Headline.svelte'
  import NewSet from './NewSet.svelte'
  import PageTop from './PageTop.svelte'
  import ProgressGrid from './ProgressGrid.svelte'
  import SetItem from './SetItem.svelte'

  const { progress }: { progress: ClassProgress } = $props()
  const { pupils, sets, isKept, latest, first } = $derived(progress)

  let dialog = $state<'new' | 'names' | null>(null)
  const onclose = (): null => (dialog = null)
</script>

{#snippet addNames(look: string)}
  {#if isKept}<button class={look} onclick={() => (dialog = 'names')}>
      <ListPlus />{t('class.names')}
    </button>{/if}
{/snippet}

<PageTop title={classTitleOf(progress.class)} overview={progress}>
  {#if pupils.length > 0}{@render addNames('quiet')}{/if}
  <button onclick={() => (dialog = 'new')}><Plus />{t('class.new')}</button>
</PageTop>
{#if latest}<Headline {latest} {first} {sets} />{/if}
{#if pupils.length > 0}
  <ProgressGrid {progress} />
{:else}
  <Invitation icon={Users} title={t('class.empty')} text={t('class.empty.text')}>
    {@render addNames('primary')}
  </Invitation>
  {#if sets.length > 0}
    <ul class="card plain-list">
      {#each sets.toReversed() as set (set.code)}<SetItem {set} />{/each}
    </ul>
  {/if}
{/if}

{#if dialog === 'new'}
  <NewSet offered={progress.class} {onclose} />
{:else if dialog === 'names'}
  <AddNames to={progress.class} {onclose} />
{/if}
