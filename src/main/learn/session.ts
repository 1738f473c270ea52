import type { Subject } from '../../shared/learn'
import type { Move } from '../../shared/learn-calls'
import { say, type SceneView, type SessionView, type StepResult } from '../../shared/views/learn'
import { parseTypedNumber } from '../../shared/typed-number'
import type { NextScene, Scene, Step, Tools } from './scene'

export interface SessionPlan {
  subject: Subject
  steps: readonly Step[]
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
  #isMoving = false

  constructor(
    private readonly plan: SessionPlan,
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

  /** A move is ignored if it was meant for an earlier view, or if the one before it still waits for the coach. */
  async move(serial: number, move: Move): Promise<void> {
    if (serial !== this.#serial || this.#isMoving) return
    this.#isMoving = true
    try {
      await this.#make(move)
    } finally {
      this.#isMoving = false
    }
  }

  async #make(move: Move): Promise<void> {
    if (move.kind === 'go-to-step') return this.#goTo(Math.min(move.value, this.#results.length - 1))
    if (move.kind === 'next') return this.resume()
    const scene = this.#scenes.get(this.#step)
    const next = scene && (await sceneAfter(scene, move))
    if (next) this.#show(this.#step, next)
  }

  async #goTo(step: number): Promise<void> {
    const begin = this.plan.steps[step]
    if (begin && !this.#scenes.has(step)) this.#show(step, await begin(this.tools))
    this.#step = step
    this.#serial = ++lastSerial
  }

  #show(step: number, scene: Scene): void {
    this.#scenes.set(step, scene)
    this.#serial = ++lastSerial
    if (!scene.result || this.#results[step]) return
    this.#results[step] = scene.result
    this.plan.onResult(step, scene.result)
  }
}

function sceneAfter(scene: Scene, move: Move): NextScene | null | undefined {
  if (move.kind === 'pick') return scene.onPick?.(move.value)
  if (move.kind === 'choose') return scene.choices?.[move.value]?.onChoose()
  if (move.kind === 'undo') return scene.onUndo?.()
  if (move.kind === 'edit') return scene.onEdit?.(move.edit)
  return move.kind === 'type' ? afterTyping(scene, move.text) : scene.onWatched?.()
}

function afterTyping(scene: Scene, text: string): NextScene | null {
  const { board, onPick } = scene
  if (!onPick || (board.kind !== 'line' && board.kind !== 'cards')) return null
  // A tile is picked by its place, from 0.
  const [greatest, offset] = board.kind === 'line' ? [board.bound, 0] : [board.cards.length, 1]
  const typed = parseTypedNumber(text, [1, greatest])
  const next = typed.kind === 'number' && onPick(typed.value - offset)
  if (next) return next
  const slip =
    typed.kind === 'number'
      ? say('learn.tiles.turned', { guess: typed.value })
      : say('app.enterWholeNumber', { least: 1, greatest })
  // What sets the scene stays under the message, however many slips are made.
  const { tone, says = [] } = scene.feedback ?? {}
  const kept = tone === 'slip' ? says.slice(1) : tone === 'plain' ? says : []
  return { ...scene, feedback: { tone: 'slip', says: [slip, ...kept] } }
}

function sceneView({
  prompt,
  board,
  feedback,
  question,
  choices = [],
  result,
  onPick,
  onEdit,
  onUndo,
  onWatched,
}: Scene): SceneView {
  return {
    prompt,
    board,
    feedback,
    question,
    result,
    canPick: onPick !== undefined || onEdit !== undefined,
    canUndo: onUndo !== undefined,
    isToWatch: onWatched !== undefined,
    choices: choices.map(({ label, tried = false, isMain = false }) => ({ label, tried, isMain })),
  }
}
