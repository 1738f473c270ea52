import type { Move } from '../../shared/learn-calls'
import { say, type SceneView, type SessionView, type StepResult } from '../../shared/learn-views'
import { parseTypedNumber } from '../engine/typed-number'
import type { Lesson, NextScene, Scene, Tools } from './scene'

export interface Plan {
  subject: SessionView['subject']
  steps: Lesson
  /** The steps that were done on an earlier visit. */
  done: readonly number[]
  onResult: (step: number, result: StepResult) => void
}

let lastSerial = 0

/** One go at a lesson, or at a round of practice. */
export class Session {
  readonly #scenes = new Map<number, Scene>()
  readonly #results: (StepResult | null)[]
  #step = 0
  #serial = ++lastSerial

  constructor(
    private readonly plan: Plan,
    private readonly tools: Tools,
  ) {
    this.#results = plan.steps.map((_, step) => (plan.done.includes(step) ? 'done' : null))
  }

  get view(): SessionView {
    const scene = this.#scenes.get(this.#step)
    return {
      subject: this.plan.subject,
      serial: this.#serial,
      steps: [...this.#results],
      step: this.#step,
      scene: scene ? sceneView(scene) : null,
    }
  }

  /** Goes to the first step that is not done, looking onwards first. With none left, goes past the last. */
  async resume(): Promise<void> {
    const open = [this.#results.indexOf(null, this.#step), this.#results.indexOf(null)]
    await this.#goTo(open.find((step) => step >= 0) ?? this.#results.length)
  }

  /** A move that was meant for an earlier view is ignored. */
  async move(serial: number, move: Move): Promise<void> {
    if (serial !== this.#serial) return
    this.#serial = ++lastSerial
    const scene = this.#scenes.get(this.#step)
    if (move.kind === 'go-to-step') await this.#goTo(Math.min(move.value, this.#results.length - 1))
    else if (move.kind === 'next') await this.resume()
    else if (scene) this.#show(this.#step, (await sceneAfter(scene, move)) ?? scene)
    this.#serial = ++lastSerial
  }

  async #goTo(step: number): Promise<void> {
    const begin = this.plan.steps[step]
    if (begin && !this.#scenes.has(step)) this.#show(step, await begin(this.tools))
    this.#step = step
  }

  #show(step: number, scene: Scene): void {
    this.#scenes.set(step, scene)
    if (!scene.result || this.#results[step]) return
    this.#results[step] = scene.result
    this.plan.onResult(step, scene.result)
  }
}

function sceneAfter(scene: Scene, move: Move): NextScene | null | undefined {
  if (move.kind === 'pick') return scene.onPick?.(move.value)
  if (move.kind === 'choose') return scene.choices?.[move.value]?.onChoose()
  return move.kind === 'type' ? afterTyping(scene, move.text) : scene.onWatched?.()
}

function afterTyping(scene: Scene, text: string): NextScene | null {
  if (scene.board.kind !== 'line' || !scene.onPick) return null
  const greatest = scene.board.bound
  const typed = parseTypedNumber(text, [1, greatest])
  if (typed.kind === 'number') return scene.onPick(typed.value)
  return {
    ...scene,
    feedback: { tone: 'wrong', says: [say('app.enterWholeNumber', { least: 1, greatest })] },
  }
}

function sceneView({
  prompt,
  board,
  feedback,
  question,
  choices = [],
  result,
  onPick,
  onWatched,
}: Scene): SceneView {
  return {
    prompt,
    board,
    feedback,
    question,
    result,
    canPick: onPick !== undefined,
    isToWatch: onWatched !== undefined,
    choices: choices.map(({ label, tried = false }) => ({ label, tried })),
  }
}
