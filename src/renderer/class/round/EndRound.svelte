<!-- @component Asks for the teacher's four digits, to unlock her computer. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import FormDialog from '../../controls/FormDialog.svelte'
  import DigitsField from './DigitsField.svelte'

  const { onclose }: { onclose: () => void } = $props()

  // The dialog that was asked for must not open once the round is over.
  onDestroy(() => onclose())

  let digits = $state('')

  async function end(): Promise<string | null> {
    const given = digits
    digits = ''
    const problem = given === '' ? 'invalid' : await call('endRound', given)
    return problem && t(`class.round.${problem}`)
  }
</script>

<FormDialog title={t('class.round.end')} action={t('class.round.unlock')} onsubmit={end} {onclose}>
  <p>{t('class.round.end.text')}</p>
  <DigitsField label={t('class.round.digits')} bind:value={digits} first />
  <p class="note">{t('class.round.forgot')}</p>
</FormDialog>
