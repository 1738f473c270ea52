<script lang="ts">
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import { t } from '../../shared/messages'
  import NewGameButton from './NewGameButton.svelte'

  const { label, isNext = true }: { label?: string; isNext?: boolean } = $props()
</script>

<NewGameButton class="primary large" {isNext}><RotateCcw />{label ?? t('game.playAgain')}</NewGameButton>
