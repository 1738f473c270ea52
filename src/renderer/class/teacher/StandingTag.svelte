<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { Absence, PupilStanding } from '../../../shared/views/class-results'
  import { STANDING_TONES } from './looks'

  const { standing }: { standing: PupilStanding | Absence } = $props()
</script>

<span
  class={['unclear', 'excused', 'joined-later'].includes(standing) ? 'note' : 'tag'}
  data-tone={STANDING_TONES[standing]}
>
  {t(`class.standing.${standing}`)}
</span>

<style>
  span {
    white-space: nowrap;
  }
</style>
