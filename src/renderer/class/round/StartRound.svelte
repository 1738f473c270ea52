<!-- @component Asks a teacher for the four digits that lock her computer to a set. -->
<script lang="ts">
  import type { Result } from '../../../shared/contract'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import DigitsField from './DigitsField.svelte'

  const { code, onclose }: { code: string; onclose: () => void } = $props()

  let digits = $state('')
  let again = $state('')
  let problem = $state<Result<'startRound'>>(null)
  let isStarting = false

  async function start(): Promise<void> {
    if (isStarting) return
    isStarting = true
    problem = await call('startRound', { code, digits, again }).finally(() => (isStarting = false))
  }
</script>

<Dialog title={t('class.code.here')} {onclose}>
  <form class="stack" onsubmit={start} oninput={() => (problem = null)}>
    <p>{t('class.round.why')}</p>
    <div class="row">
      <DigitsField label={t('class.round.digits')} bind:value={digits} first />
      <DigitsField label={t('class.round.again')} bind:value={again} />
    </div>
    {#if problem}<p class="problem" role="alert">{t(`class.round.${problem}`)}</p>{/if}
    <div class="row end"><button class="primary">{t('class.round.start')}</button></div>
  </form>
</Dialog>
