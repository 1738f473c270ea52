import type { Subject } from '../../shared/learn'
import type { Move } from '../../shared/learn-calls'
import { say, type SceneView, type SessionView, type StepResult } from '../../shared/views/learn'
import { parseTypedNumber } from '../../shared/typed-number'
import type { NextScene, Scene, Step, Tools } from './scene'

export interface SessionPlan {
  subject: Subject
  steps: {
    begin: Step
    /** Whether it was done on an earlier visit. */
    isDone?: boolean
    onResult: (result: StepResult) => void
  }[]
}

let lastRevision = 0

/** Runs an open lesson or a round of Practise: it holds each step's scene, and applies the learner's moves. */
export class Session {
  readonly #scenes = new Map<number, Scene>()
  readonly #results: (StepResult | null)[]
  #step = 0
  #revision = ++lastRevision
  #isMoving = false

  constructor(
    private readonly plan: SessionPlan,
    private readonly tools: Tools,
  ) {
    this.#results = plan.steps.map(({ isDone }) => (isDone ? 'done' : null))
  }

  get view(): SessionView {
    const scene = this.#scenes.get(this.#step)
    return {
      subject: this.plan.subject,
      revision: this.#revision,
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
  async move(revision: number, move: Move): Promise<void> {
    if (revision !== this.#revision || this.#isMoving) return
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
    const begin = this.plan.steps[step]?.begin
    if (begin && !this.#scenes.has(step)) this.#show(step, await begin(this.tools))
    this.#step = step
    this.#revision = ++lastRevision
  }

  #show(step: number, scene: Scene): void {
    this.#scenes.set(step, scene)
    this.#revision = ++lastRevision
    if (!scene.result || this.#results[step]) return
    this.#results[step] = scene.result
    this.plan.steps[step]?.onResult(scene.result)
  }
}

function sceneAfter(scene: Scene, move: Move): NextScene | null | undefined {
  if (move.kind === 'pick') return scene.onPick?.(move.value)
  if (move.kind === 'choose') return scene.choices?.[move.value]?.onChoose()
  if (move.kind === 'undo') return scene.onUndo?.()
  if (move.kind === 'edit') return scene.onEdit?.(move.edit)
  return move.kind === 'type' ? afterTyping(scene, move.text) : scene.onPlayedBack?.()
}

function afterTyping(scene: Scene, text: string): NextScene | null {
  const { board, onPick } = scene
  if (!onPick || (board.kind !== 'line' && board.kind !== 'cards')) return null
  // A tile is picked by its place, from 0.
  const [greatest, offset] = board.kind === 'line' ? [board.bound, 0] : [board.cards.length, 1]
  const typed = parseTypedNumber(text, [1, greatest])
  const next = typed.kind === 'number' && onPick(typed.value - offset)
  if (next) return next
  const error =
    typed.kind === 'number'
      ? say('learn.tiles.turned', { guess: typed.value })
      : say('app.enterWholeNumber', { least: 1, greatest })
  // The question's own text stays under the error, and an earlier error goes.
  const { tone, says = [] } = scene.feedback ?? {}
  const kept = tone === 'invalid' ? says.slice(1) : tone === 'plain' ? says : []
  return { ...scene, feedback: { tone: 'invalid', says: [error, ...kept] } }
}

/** A scene without its functions, which cannot be sent to the window. */
function sceneView({ onPick, onEdit, onUndo, onPlayedBack, choices = [], ...shown }: Scene): SceneView {
  return {
    ...shown,
    canPick: onPick !== undefined || onEdit !== undefined,
    canUndo: onUndo !== undefined,
    awaitsPlayback: onPlayedBack !== undefined,
    choices: choices.map(({ label, tried = false, isMain = false }) => ({ label, tried, isMain })),
  }
}
