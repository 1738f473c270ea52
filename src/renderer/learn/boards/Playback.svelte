<!-- @component Plays the frames of one run, and tells the lesson when the last is reached. -->
<script lang="ts">
  import Pause from 'lucide-static/icons/pause.svg'
  import Play from 'lucide-static/icons/play.svg'
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import StepForward from 'lucide-static/icons/step-forward.svg'
  import { onMount } from 'svelte'
  import { prefersReducedMotion } from 'svelte/motion'
  import { t } from '../../../shared/messages'
  import { takeFocus } from '../../focus'
  import { learn } from '../state.svelte'

  interface Props {
    frame: number
    last: number
    /** How many milliseconds a frame stays. */
    durationOf: (frame: number) => number
    /** Starts by itself, and so needs only small buttons. */
    autoplay?: boolean
    /** Whether playing is the thing to do now. */
    isMain?: boolean
    hasFocus?: boolean
    /** What a frame shows, to be said aloud when the learner goes step by step. */
    spoken: string
  }
  let { frame = $bindable(), last, durationOf, autoplay, isMain, hasFocus, spoken }: Props = $props()
  let isPlaying = $state(false)
  let isStepping = $state(false)

  function show(next: number): void {
    frame = next
    if (next < last) return
    isPlaying = false
    if (learn.scene?.awaitsPlayback) void learn.move({ kind: 'played-back' })
  }

  /** With reduced motion it shows the end at once, and `step` is the way to see the rest. */
  function play(): void {
    isPlaying = true
    isStepping = false
    show(prefersReducedMotion.current ? last : (frame % last) + 1)
  }

  function step(): void {
    isPlaying = false
    isStepping = true
    show(frame === last ? 0 : frame + 1)
  }

  $effect(() => {
    if (!isPlaying) return
    const timer = setTimeout(() => show(frame + 1), durationOf(frame))
    return () => clearTimeout(timer)
  })

  onMount(() => {
    // A run that has been watched is at its end when the learner comes back to it.
    frame = learn.scene?.awaitsPlayback ? 0 : last
    if (autoplay) play()
  })
</script>

<div class="row">
  <button
    class={{ primary: isMain && frame < last, small: autoplay }}
    onclick={() => (isPlaying ? (isPlaying = false) : play())}
    {@attach takeFocus(hasFocus)}
  >
    {#if isPlaying}<Pause /> {t('learn.pause')}
    {:else if frame === last}<RotateCcw /> {t('learn.replay')}
    {:else}<Play /> {t('learn.play')}{/if}
  </button>
  <button class={{ small: autoplay }} onclick={step}><StepForward /> {t('learn.stepOnce')}</button>
  <span class="visually-hidden" aria-live="polite">{isStepping && frame > 0 ? spoken : ''}</span>
</div>

<style>
  button:first-child {
    min-width: 6.6em;
  }
</style>
