<!-- @component Asks a teacher for the four digits that lock her computer to a set. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import FormDialog from '../../controls/FormDialog.svelte'
  import DigitsField from './DigitsField.svelte'

  const { code, onclose }: { code: string; onclose: () => void } = $props()

  let digits = $state('')
  let again = $state('')

  async function start(): Promise<string | null> {
    const problem = await call('startRound', { code, digits, again })
    return problem && t(`class.round.${problem}`)
  }
</script>

<FormDialog title={t('class.code.here')} action={t('class.round.start')} onsubmit={start} {onclose}>
  <p>{t('class.round.why')}</p>
  <div class="row">
    <DigitsField label={t('class.round.digits')} bind:value={digits} first />
    <DigitsField label={t('class.round.again')} bind:value={again} />
  </div>
</FormDialog>
