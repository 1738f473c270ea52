<!-- @component Corrects a pupil's name, joins them to another row, or parts what was joined. -->
<script lang="ts">
  import { titleOf } from '../../../shared/class-words'
  import { MAX_NAME_LENGTH } from '../../../shared/limits'
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import type { Overview, PupilReport } from '../../../shared/views/class-results'
  import { call, typed } from '../../client.svelte'
  import TextField from '../../controls/TextField.svelte'
  import { inListOrder, labelOf } from './looks'

  interface Props {
    report: PupilReport
    overview: Overview
    onjoined: () => void
  }
  const { report, overview, onjoined }: Props = $props()
  const { pupil, tags } = $derived(report)
  const { hidesNames } = $derived(overview)
  const id = $props.id()

  const others = $derived(
    inListOrder(overview.pupils, (each) => each, hidesNames).filter((each) => each.id !== pupil.id),
  )
  // Derived twice, so that a hand-in that arrives does not undo what is being typed or chosen.
  const [ownName, likeliest] = $derived([report.ownName, pupil.mayBe[0] ?? null])
  let name = $derived(ownName)
  // Only a namesake is offered, so that no slip joins two strangers.
  let into = $derived(likeliest)
  let isRefused = $state(false)

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    isRefused = !(await call('renamePupil', { pupil: pupil.id, name: typed(name) }))
  }

  function join(): void {
    if (into === null) return
    void call('joinPupils', { pupil: pupil.id, into })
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
  {#if others.length > 0}
    <div class="join">
      <label class="note" for={id}>{t('class.pupil.same')}</label>
      <div class="row">
        <select {id} bind:value={into}>
          {#each others as other (other.id)}<option value={other.id} translate="no">
              {labelOf(other, hidesNames)}
            </option>{/each}
        </select>
        <button disabled={into === null} onclick={join}>{t('class.pupil.join')}</button>
      </div>
    </div>
  {/if}
</div>
{#if tags.length > 1}
  <div>
    <h3 class="note">{t('class.pupil.tags')}</h3>
    <ul class="plain-list">
      {#each tags as { key, name, sets }, index (key)}
        <li class="row">
          <span id="{id}-{index}">
            {#if !hidesNames}<b><bdi>{name}</bdi></b> ·{/if}
            {#if sets.length > 0}<bdi>{formatSeries(sets.map(titleOf))}</bdi>{:else}{t(
                'class.pupil.listed',
              )}{/if}
          </span>
          <button
            class="link"
            aria-describedby="{id}-{index}"
            onclick={() => call('partPupil', { pupil: pupil.id, tag: key })}
          >
            {t('class.pupil.separate')}
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .join {
    display: grid;
    gap: var(--space-1);
    align-content: start;
  }
  select {
    flex: 1 1 10rem;
    width: 0;
  }
  li {
    font-size: var(--font-small);
    overflow-wrap: anywhere;
  }
</style>
