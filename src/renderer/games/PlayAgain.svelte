<script lang="ts">
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import { t } from '../../shared/messages'
  import NewGameButton from './NewGameButton.svelte'

  interface Props {
    label?: string
    isNext?: boolean
  }
  const { label, isNext = true }: Props = $props()
</script>

<NewGameButton label={label ?? t('game.playAgain')} icon={RotateCcw} primary large {isNext} />
