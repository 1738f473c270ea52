import type { StepperBoard } from '../../../shared/views/learn-boards'
import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import { lineLabel } from '../code/listings'
import { CORRECT, endingOf, run, type Program } from '../code/program'
import type { Scene, Step } from '../scene'
import { ask, type Answer } from './question'
import { stepperBoard } from './stepper'

/** A change to one line. */
export type Edit = { [Line in keyof Program]: [line: Line, value: Program[Line]] }[keyof Program]

export interface Bug {
  cards: readonly number[]
  mistake: Edit
  /** Which of them works is found out by running them. */
  fixes: Edit[]
  clue: Phrase
  moral: Phrase
}

export function edited(program: Program, [line, value]: Edit): Program {
  return { ...program, [line]: value }
}

/** The learner finds a target that breaks a loop, watches it fail, and picks the fix. */
export function huntBug({ cards, mistake, fixes, clue, moral }: Bug, place: number): Step {
  const broken = edited(CORRECT, mistake)
  const prompt = say('learn.bugs.prompt', { number: place + 1 })

  return ({ newId }) => {
    const runOf = (program: Program, target: number): StepperBoard => ({
      ...stepperBoard(program, cards, target),
      id: newId(),
      frames: run(program, cards, target),
    })

    function onPick(index: number): Scene | null {
      const target = cards[index]
      if (target === undefined) return null
      const board = runOf(broken, target)
      const feedback: Feedback = { tone: 'plain', says: [say('learn.bugs.running', { target })] }
      return { prompt, board, feedback, onPick, onWatched: () => afterRun(board, target) }
    }

    function afterRun(board: StepperBoard, target: number): Scene {
      const ending = endingOf(broken, cards, target)
      if (ending === 'found') {
        const says = [say('learn.bugs.found', { target }), clue]
        return { prompt, board, feedback: { tone: 'plain', says }, onPick }
      }
      return ask({
        prompt,
        board,
        feedback: { tone: 'right', says: [say(`learn.bugs.${ending}`, { target })] },
        question: say('learn.bugs.whichFix'),
        answers: fixes.map(answerOf),
        solved: runOf(CORRECT, target),
      })
    }

    function answerOf(fix: Edit): Answer {
      const program = edited(broken, fix)
      const label = lineLabel(program, fix[0])
      for (const target of cards) {
        const ending = endingOf(program, cards, target)
        if (ending !== 'found') return { label, why: say(`learn.bugs.still.${ending}`, { target }) }
      }
      return { label, why: moral, isRight: true }
    }

    return { prompt, board: stepperBoard(broken, cards, null), question: say('learn.bugs.pick'), onPick }
  }
}
