<script lang="ts">
  import Trash from 'lucide-static/icons/trash-2.svg'
  import { t } from '../../shared/messages'
  import type { ResultRow } from '../../shared/views/class'
  import { call } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import { labelOf } from './words'

  interface Props {
    row: ResultRow
    rows: ResultRow[]
    hidesNames: boolean
    onclose: () => void
  }
  const { row, rows, hidesNames, onclose }: Props = $props()
  const id = $props.id()

  const others = $derived(
    [...new Map(rows.map((each) => [each.pupil, each])).values()].filter(({ pupil }) => pupil !== row.pupil),
  )
  // Only a namesake is offered, so that no slip joins two strangers.
  let into = $derived(row.namesake)

  async function closeAfter(change: Promise<void>): Promise<void> {
    await change
    onclose()
  }
</script>

<Dialog title={labelOf(row, hidesNames)} {onclose}>
  {#if others.length > 0}
    <p>{t('class.pupil.joinNote')}</p>
    <label class="note" for={id}>{t('class.pupil.same')}</label>
    <div class="row">
      <select {id} bind:value={into}>
        {#each others as other (other.pupil)}<option value={other.pupil}>
            {labelOf(other, hidesNames)}
          </option>{/each}
      </select>
      <button
        disabled={into === null}
        onclick={() => into && closeAfter(call('joinPupils', { pupil: row.pupil, into }))}
      >
        {t('class.pupil.join')}
      </button>
    </div>
  {/if}
  <div class="row end ending">
    {#if row.isJoined}
      <button onclick={() => closeAfter(call('separatePupil', row.pupil))}>
        {t('class.pupil.separate')}
      </button>
    {/if}
    <button class="danger" onclick={() => closeAfter(call('removePupil', row.pupil))}>
      <Trash />
      {t('class.pupil.remove')}
    </button>
  </div>
</Dialog>

<style>
  label {
    margin-bottom: -0.6rem;
  }
  select {
    flex: 1 1 10rem;
    width: 0;
  }
  .ending {
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
</style>
