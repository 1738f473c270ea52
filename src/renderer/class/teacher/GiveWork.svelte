<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { Overview, PupilView } from '../../../shared/views/class-results'
  import Dialog from '../../controls/Dialog.svelte'
  import PupilPicker from './PupilPicker.svelte'

  interface Props {
    overview: Overview
    /** The pupil who has the hand-in now. */
    except?: string
    onpick: (pupil: PupilView | null) => void
    onclose: () => void
  }
  const { onclose, ...picker }: Props = $props()
</script>

<Dialog title={t('class.give.title')} {onclose}>
  <PupilPicker label={t('class.column.pupil')} action={t('class.give.action')} {...picker} offersNew />
</Dialog>
