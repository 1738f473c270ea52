<!-- @component Asks for the teacher's four digits, to unlock her computer. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import type { Result } from '../../../shared/contract'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import DigitsField from './DigitsField.svelte'

  const { onclose }: { onclose: () => void } = $props()

  // The dialog that was asked for must not open once the round is over.
  onDestroy(() => onclose())

  let digits = $state('')
  let problem = $state<Result<'endRound'>>(null)

  async function end(): Promise<void> {
    const given = digits
    digits = ''
    if (given === '') return
    problem = await call('endRound', given)
  }
</script>

<Dialog title={t('class.round.end')} {onclose}>
  <form class="stack" onsubmit={end} oninput={() => (problem = null)}>
    <p>{t('class.round.end.text')}</p>
    <DigitsField label={t('class.round.digits')} bind:value={digits} first />
    {#if problem}<p class="problem" role="alert">{t(`class.round.${problem}`)}</p>{/if}
    <p class="note">{t('class.round.forgot')}</p>
    <div class="row end"><button class="primary">{t('class.round.unlock')}</button></div>
  </form>
</Dialog>
