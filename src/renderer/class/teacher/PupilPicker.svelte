<!-- @component A menu of pupils and a button. Nobody is chosen at first, so that no slip picks one. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { Overview, PupilView } from '../../../shared/views/class-results'
  import { labelOf, inListOrder } from './looks'

  interface Props {
    label: string
    action: string
    overview: Overview
    except?: string
    /** Null is a new pupil. */
    onpick: (pupil: PupilView | null) => void
    offersNew?: boolean
  }
  const { label, action, overview, except, onpick, offersNew = false }: Props = $props()
  const { pupils, hidesNames } = $derived(overview)
  const id = $props.id()
  let chosen = $state<string | null>('')
</script>

<div class="stack tight">
  <label class="note" for={id}>{label}</label>
  <div class="row">
    <select {id} bind:value={chosen}>
      {#each inListOrder(pupils, (each) => each, hidesNames).filter((each) => each.id !== except) as each (each.id)}
        <option value={each.id} translate="no">{labelOf(each, hidesNames)}</option>
      {/each}
      {#if offersNew}<option value={null}>{t('class.question.new')}</option>{/if}
    </select>
    <button disabled={chosen === ''} onclick={() => onpick(pupils.find(({ id }) => id === chosen) ?? null)}>
      {action}
    </button>
  </div>
</div>

<style>
  select {
    flex: 1 1 10rem;
    width: 0;
  }
</style>
