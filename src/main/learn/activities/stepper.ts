import { CORRECT, type Program, type Statement } from '../../../shared/learn-program'
import type { Frame, StepperBoard, TraceRow } from '../../../shared/views/learn-code'
import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import { NOT_BEGUN, run } from '../code/run'
import type { Scene } from '../scene'
import { ask, type Answer } from './question'

export function stepperBoard(
  program: Program,
  cards: readonly number[],
  target: number | null,
  frames: StepperBoard['frames'] = [NOT_BEGUN],
): StepperBoard {
  return { kind: 'stepper', id: 'still', cards, absent: [], target, program, frames }
}

/** The learner runs the correct search by hand, predicting each line that the code must choose. */
export function traceSearch(cards: readonly number[], target: number, prompt: Phrase): Scene {
  const { frames } = run(CORRECT, cards, target)
  const show = (frame: Frame): StepperBoard => stepperBoard(CORRECT, cards, target, [frame])

  function sceneAt(index: number, feedback?: Feedback): Scene {
    const [frame = frames[0], next] = frames.slice(index)
    const pass = frame.trace.at(-1)
    if (!next) return { prompt, board: show(frame), feedback, result: 'done' }
    if (next.statement === 'loop') return sceneAt(index + 1, feedback)

    const onRight = (praise: Feedback): Scene => sceneAt(index + 1, praise)
    const asked = { prompt, board: show(frame), feedback }
    if (frame.statement === 'mid' && pass) {
      const question = say('learn.trace.compare', { card: Number(pass.card), target })
      return ask({ ...asked, question, answers: branches(pass, target, next), onRight })
    }
    return ask({
      ...asked,
      question: say('learn.trace.loop', endsOf(frame)),
      answers: loopAnswers(frame, next),
      onRight: next.ending ? onRight : (praise) => pickMid(frame, next, praise, onRight),
    })
  }

  function pickMid(
    frame: Frame,
    next: Frame,
    feedback: Feedback,
    onRight: (praise: Feedback) => Scene,
  ): Scene {
    const { low, high } = endsOf(frame)
    return {
      prompt,
      board: show({ ...frame, statement: 'mid', mid: null }),
      feedback,
      question: say('learn.trace.mid'),
      onPick: (index) => {
        if (index === next.mid)
          return onRight({ tone: 'right', says: [say('learn.trace.midIs', { mid: index })] })
        const says = [say('learn.trace.notMid', { low, high, half: (low + high) / 2 })]
        return pickMid(frame, next, { tone: 'wrong', says }, onRight)
      },
    }
  }

  return sceneAt(0, { tone: 'plain', says: [say('learn.trace.markers')] })
}

/** The correct search has both ends marked in every frame. */
function endsOf({ low, high }: Frame): { low: number; high: number } {
  return { low: Number(low), high: Number(high) }
}

function loopAnswers(frame: Frame, next: Frame): Answer[] {
  const { low, high } = endsOf(frame)
  const figures = { low, high, count: high - low + 1 }
  const goesOn = next.statement === 'mid'
  return [
    answer('mid', next, goesOn ? say('learn.trace.goesOn', figures) : say('learn.trace.crossed', figures)),
    answer('missing', next, goesOn ? say('learn.trace.tooSoon', figures) : say('learn.trace.missing')),
  ]
}

function branches({ card, mid }: TraceRow, target: number, next: Frame): Answer[] {
  const figures = { card: Number(card), target, mid, ...endsOf(next) }
  return (['found', 'goRight', 'goLeft'] as const).map((statement) =>
    answer(
      statement,
      next,
      say(`learn.trace.${statement}.${statement === next.statement ? 'yes' : 'no'}`, figures),
    ),
  )
}

function answer(statement: Statement, next: Frame, why: Phrase): Answer {
  return { label: { statement, fills: CORRECT.fills }, why, isRight: statement === next.statement }
}
