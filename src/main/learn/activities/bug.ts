import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import type { StepperBoard } from '../../../shared/views/learn-code'
import { lineText } from '../code/listings'
import { CORRECT, withFills, type Fills, type Gap, type Program } from '../code/program'
import { run } from '../code/run'
import type { Scene, Step } from '../scene'
import type { SortedRow } from './deal'
import { ask, type Answer } from './question'
import { stepperBoard } from './stepper'

type Fix = { [Each in Gap]: [gap: Each, text: NonNullable<Fills[Each]>] }[Gap]

export interface Bug {
  mistake: Fills
  /** Which of them works is found out by running them. */
  fixes: Fix[]
  clue: Phrase
  moral: Phrase
}

/** The learner finds a target that breaks a loop, watches it fail, and picks the fix. */
export function huntBug({ mistake, fixes, clue, moral }: Bug, number: number, row: SortedRow): Step {
  const broken = withFills(CORRECT, mistake)
  const prompt = say('learn.bugs.prompt', { number })
  const { cards } = row
  // One before the first card, one among them, and one after the last.
  const absent = row.absent.filter((_, gap) => [0, Math.floor(cards.length / 2), cards.length].includes(gap))
  const targets = [...cards, ...absent]

  function failureOf(program: Program, target: number): 'missing' | 'endless' | null {
    const { ending, result } = run(program, cards, target).last
    return result === cards.indexOf(target) ? null : ending === 'endless' ? 'endless' : 'missing'
  }

  function answerOf([gap, text]: Fix): Answer {
    const program = withFills(broken, { [gap]: text })
    const label = { code: lineText(gap, program.fills) }
    for (const target of targets) {
      const failure = failureOf(program, target)
      if (failure) return { label, why: say(`learn.bugs.still.${failure}`, { target }) }
    }
    return { label, why: moral, isRight: true }
  }

  return ({ newId }) => {
    const runOf = (program: Program, target: number): StepperBoard => ({
      ...stepperBoard(program, cards, target, run(program, cards, target).frames),
      id: newId(),
      absent,
    })

    function onPick(index: number): Scene | null {
      const target = targets[index]
      if (target === undefined) return null
      const board = runOf(broken, target)
      const feedback: Feedback = { tone: 'plain', says: [say('learn.bugs.running', { target })] }
      return { prompt, board, feedback, onPick, onPlayedBack: () => afterRun(board, target) }
    }

    function afterRun(board: StepperBoard, target: number): Scene {
      const failure = failureOf(broken, target)
      if (!failure) {
        const says = [
          say(cards.includes(target) ? 'learn.bugs.found' : 'learn.bugs.rightlyMissing', { target }),
          clue,
        ]
        return { prompt, board, feedback: { tone: 'plain', says }, onPick }
      }
      return ask({
        prompt,
        board,
        feedback: { tone: 'right', says: [say(`learn.bugs.${failure}`, { target })] },
        question: say('learn.bugs.whichFix'),
        answers: fixes.map(answerOf),
        solved: runOf(CORRECT, target),
      })
    }

    const board = { ...stepperBoard(broken, cards, null), absent }
    return { prompt, board, question: say('learn.bugs.pick'), onPick }
  }
}
