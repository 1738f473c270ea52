<!-- @component Corrects a pupil's name, joins them to another row, or separates what was joined. -->
<script lang="ts">
  import { titleOf } from '../../../shared/class-words'
  import { MAX_NAME_LENGTH } from '../../../shared/limits'
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import type { Overview, PupilReport, PupilView } from '../../../shared/views/class-results'
  import { call, typed } from '../../client.svelte'
  import TextField from '../../controls/TextField.svelte'
  import { getCollector } from './collector.svelte'
  import PupilPicker from './PupilPicker.svelte'

  interface Props {
    report: PupilReport
    overview: Overview
    onjoined: () => void
  }
  const { report, overview, onjoined }: Props = $props()
  const { offerUndo } = getCollector()
  const { pupil, aliases } = $derived(report)
  const { hidesNames } = $derived(overview)
  const id = $props.id()

  const who = $derived({ class: overview.class.id, pupil: pupil.id })
  // Derived twice, so that a hand-in that arrives does not undo what is being typed.
  const ownName = $derived(report.ownName)
  let name = $derived(ownName)
  let isRefused = $state(false)

  async function rename(): Promise<void> {
    isRefused = !(await call('renamePupil', { ...who, name: typed(name) }))
  }

  function join(into: PupilView | null): void {
    if (into) void offerUndo(call('joinPupils', { ...who, into: into.id }), () => t('class.pupil.joined'))
    onjoined()
  }
</script>

<div class="columns">
  {#if !hidesNames}
    <form onsubmit={rename} oninput={() => (isRefused = false)}>
      <TextField
        label={t('class.pupil.name')}
        bind:value={name}
        problem={isRefused ? t('class.join.badName', { most: MAX_NAME_LENGTH }) : null}
      >
        <button>{t('class.pupil.rename')}</button>
      </TextField>
    </form>
  {/if}
  {#if overview.pupils.length > 1}
    <PupilPicker
      label={t('class.pupil.same')}
      action={t('class.pupil.join')}
      {overview}
      except={pupil.id}
      onpick={join}
    />
  {/if}
</div>
{#if aliases.length > 1}
  <div>
    <h3 class="note">{t('class.pupil.aliases')}</h3>
    <ul class="plain-list">
      {#each aliases as { id: alias, name, sets }, index (alias)}
        <li class="row note breakable">
          <span id="{id}-{index}">
            {#if !hidesNames}<b><bdi>{name}</bdi></b> ·{/if}
            {#if sets}<bdi>{formatSeries(sets.map(titleOf))}</bdi>{:else}{t('class.pupil.listed')}{/if}
          </span>
          <button
            class="link"
            aria-describedby="{id}-{index}"
            onclick={() => call('separatePupil', { ...who, alias })}
          >
            {t('class.pupil.separate')}
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/if}
