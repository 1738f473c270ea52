import { say, type Feedback } from '../../../shared/views/learn'
import type { StepperBoard } from '../../../shared/views/learn-code'
import { CORRECT, withFills, type Fills, type Gap, type Program } from '../../../shared/learn-program'
import { run } from '../code/run'
import type { Scene, Step } from '../scene'
import type { SortedRow } from './deal'
import { ask, type Answer } from './question'
import { stepperBoard } from './stepper'

export interface Bug {
  /** The faulty line, which also names the bug's messages. */
  gap: 'loop' | 'goRight' | 'low'
  mistake: Fills
  /** Each changes one line. Which of them works is found out by running them. */
  fixes: Fills[]
}

/** The learner finds a target that breaks a loop, watches it fail, and picks the fix. */
export function huntBug({ gap, mistake, fixes }: Bug, number: number, row: SortedRow): Step {
  const broken = withFills(CORRECT, mistake)
  const prompt = say('learn.bugs.prompt', { number })
  const { cards } = row
  // One before the first card, one among them, and one after the last.
  const absent = row.absent.filter((_, place) =>
    [0, Math.floor(cards.length / 2), cards.length].includes(place),
  )
  const targets = [...cards, ...absent]

  function failureOf(program: Program, target: number): 'missing' | 'endless' | null {
    const { ending, result } = run(program, cards, target).last
    if (result === cards.indexOf(target)) return null
    return ending === 'endless' ? 'endless' : 'missing'
  }

  function answerOf(fix: Fills): Answer {
    const program = withFills(broken, fix)
    const label = { statement: Object.keys(fix)[0] as Gap, fills: fix }
    for (const target of targets) {
      const failure = failureOf(program, target)
      if (failure) return { label, why: say(`learn.bugs.still.${failure}`, { target }) }
    }
    return { label, why: say(`learn.bugs.${gap}.moral`), isRight: true }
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
        const outcome = cards.includes(target) ? 'found' : 'rightlyMissing'
        const says = [say(`learn.bugs.${outcome}`, { target }), say(`learn.bugs.${gap}.clue`)]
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
