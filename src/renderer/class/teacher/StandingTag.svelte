<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { PupilStanding } from '../../../shared/views/class-results'
  import { STANDING_TONES } from './looks'

  interface Props {
    standing: PupilStanding
  }
  const { standing }: Props = $props()
</script>

<span class={standing === 'unclear' ? 'note' : 'tag'} data-tone={STANDING_TONES[standing]}>
  {t(`class.standing.${standing}`)}
</span>

<style>
  span {
    white-space: nowrap;
  }
</style>
