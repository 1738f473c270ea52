<script lang="ts">
  import Pause from 'lucide-static/icons/pause.svg'
  import Play from 'lucide-static/icons/play.svg'
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import StepForward from 'lucide-static/icons/step-forward.svg'
  import { t } from '../../../shared/messages'
  import { takeFocus } from '../../focus'
  import type { Playback } from './playback.svelte'

  interface Props {
    playback: Playback
    /** Whether playing is the thing to do now. */
    isMain?: boolean
    hasFocus?: boolean
    small?: boolean
    /** What a frame shows, to be said aloud when the learner goes step by step. */
    spoken: string
  }
  const { playback, isMain = false, hasFocus = false, small = false, spoken }: Props = $props()

  $effect(() => {
    const current = playback
    return () => current.pause()
  })
</script>

<div class="row">
  <button
    class={{ primary: isMain && !playback.isOver, small }}
    onclick={() => (playback.isPlaying ? playback.pause() : playback.play())}
    {@attach takeFocus(hasFocus)}
  >
    {#if playback.isPlaying}<Pause /> {t('learn.pause')}
    {:else if playback.isOver}<RotateCcw /> {t('learn.replay')}
    {:else}<Play /> {t('learn.play')}{/if}
  </button>
  <button class={{ small }} onclick={() => playback.step()}><StepForward /> {t('learn.stepOnce')}</button>
  <span class="visually-hidden" aria-live="polite">
    {playback.isPlaying || playback.frame === 0 ? '' : spoken}
  </span>
</div>

<style>
  button:first-child {
    min-width: 6.6em;
  }
</style>
