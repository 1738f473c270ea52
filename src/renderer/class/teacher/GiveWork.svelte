<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { Overview } from '../../../shared/views/class-results'
  import Dialog from '../../controls/Dialog.svelte'
  import PupilPicker from './PupilPicker.svelte'

  interface Props {
    overview: Overview
    /** The pupil who has the hand-in now. */
    from?: string
    onpick: (pupil: string | null) => void
    onclose: () => void
  }
  const { overview, from, onpick, onclose }: Props = $props()
</script>

<Dialog title={t('class.give.title')} {onclose}>
  <PupilPicker
    label={t('class.column.pupil')}
    action={t('class.give.action')}
    {overview}
    except={from}
    {onpick}
    offersNew
  />
</Dialog>
