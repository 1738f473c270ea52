import { untrack } from 'svelte'
import { prefersReducedMotion } from 'svelte/motion'
import { learn } from '../state.svelte'

/** Moves through the frames of a run, and tells the lesson when the last is reached. */
export class Playback {
  frame = $state(0)
  isPlaying = $state(false)
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    readonly last: number,
    /** How many milliseconds a frame stays. */
    private readonly durationOf: (frame: number) => number,
  ) {}

  get isOver(): boolean {
    return this.frame === this.last
  }

  /** With reduced motion it shows the end at once, and `step` is the way to see the rest. */
  play(): void {
    if (this.isOver) this.frame = 0
    if (prefersReducedMotion.current) return this.#show(this.last)
    this.isPlaying = true
    this.#tick()
  }

  pause(): void {
    clearTimeout(this.#timer)
    this.isPlaying = false
  }

  step(): void {
    this.pause()
    this.#show(this.isOver ? 0 : this.frame + 1)
  }

  #tick(): void {
    this.#show(this.frame + 1)
    if (this.isPlaying) this.#timer = setTimeout(() => this.#tick(), this.durationOf(this.frame))
  }

  #show(frame: number): void {
    this.frame = frame
    if (!this.isOver) return
    this.pause()
    if (learn.scene?.awaitsPlayback) void learn.move({ kind: 'played-back' })
  }
}

/** For use in `$derived`: a run keeps its playback through every new view of it, until its ID changes. */
export function onceFor(_id: string, create: () => Playback): Playback {
  return untrack(create)
}
