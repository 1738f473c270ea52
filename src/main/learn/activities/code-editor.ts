/** The learner edits a search and runs it, until it passes every test. */
import { isDeepStrictEqual } from 'node:util'
import { gapsOf, type Program, type Statement } from '../../../shared/learn-program'
import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import type { SearchTask, TestTally } from '../../../shared/views/learn-code'
import { edited, nested, syntaxErrorIn } from '../code/editing'
import { faultyGap, misplacedLine } from '../code/hints'
import { smallestFailure, talliesOf, type FailedCase } from '../code/judge'
import { compile } from '../code/run'
import type { Choice, Scene, Tools } from '../scene'
import { stepperBoard } from './stepper'

export interface Editor {
  task: SearchTask
  prompt: Phrase
  /** The lines to put in order. With none, it is the gaps that are open. */
  pieces: Statement[]
  /** Extra buttons. They are hidden while a failure or a hint is showing. */
  choices?: Choice[]
  /** Called after each edit, and after a run that passes. */
  save: (draft: Program, isSolved: boolean) => void
  /** The editor as it was before the last edit. */
  onUndo?: () => Scene
}

/** What the last run or hint showed. The next edit clears it. */
interface RunReport {
  feedback?: Feedback
  tallies?: TestTally[] | undefined
  hinted?: Statement | undefined
  isSolved?: boolean
}

export function editCode(editor: Editor, draft: Program, tools: Tools, report: RunReport = {}): Scene {
  const { task, prompt, pieces, choices = [] } = editor
  const { feedback, tallies = talliesOf(task), hinted, isSolved } = report
  const program = nested(draft)
  const onRun = (): Scene => afterRun(editor, draft, tools)
  const onHint = (): Scene => editCode(editor, draft, tools, { ...hintFor(editor, program), tallies })
  // The main button comes last, at the end of the bar, so that it stays under the pointer as others come and go.
  const unsolved = [
    ...(feedback ? [] : choices),
    { label: say('game.hint'), onChoose: onHint },
    { label: say('learn.build.run'), isMain: true, onChoose: onRun },
  ]
  return {
    prompt,
    board: { kind: 'build', task, program, pieces, hinted, tallies },
    feedback,
    choices: isSolved ? choices : unsolved,
    onEdit(edit) {
      const isOpen = edit.kind === 'fill' ? pieces.length === 0 : pieces.includes(edit.statement)
      if (!isOpen) return null
      const next = edited(draft, edit)
      if (isDeepStrictEqual(next, draft)) return editCode(editor, draft, tools)
      return afterEdit({ ...editor, onUndo: () => afterEdit(editor, draft, tools) }, next, tools)
    },
    onUndo: editor.onUndo,
    result: isSolved ? 'done' : undefined,
  }
}

function afterEdit(editor: Editor, draft: Program, tools: Tools): Scene {
  editor.save(draft, false)
  return editCode(editor, draft, tools)
}

function hintFor({ task, pieces }: Editor, program: Program): RunReport {
  const error = syntaxErrorIn(program)
  if (error === 'empty-gap') {
    const hinted = gapsOf(program).find((gap) => !program.fills[gap])
    return { hinted, feedback: { tone: 'plain', says: [say('learn.build.obstacle.empty-gap')] } }
  }
  const isFaulty = error || smallestFailure(compile(program), task)
  const hinted = isFaulty && (pieces.length > 0 ? misplacedLine(program) : faultyGap(program, task))
  if (!hinted) return { feedback: { tone: 'plain', says: [say('learn.build.hint.none')] } }
  const isPlaced = program.lines.some(({ statement }) => statement === hinted)
  const lineHint = isPlaced ? 'misplaced' : 'unplaced'
  const says = [say(`learn.build.hint.${pieces.length === 0 ? 'gap' : lineHint}`)]
  return { hinted, feedback: { tone: 'plain', says, code: { statement: hinted, fills: program.fills } } }
}

function afterRun(editor: Editor, draft: Program, tools: Tools): Scene {
  const { task } = editor
  const program = nested(draft)
  const back = (report: RunReport): Scene => editCode(editor, draft, tools, report)

  const error = syntaxErrorIn(program)
  if (error) return back({ feedback: { tone: 'invalid', says: [say(`learn.build.obstacle.${error}`)] } })

  const search = compile(program)
  const tallies = talliesOf(task, search)
  const count = tallies.reduce((sum, tally) => sum + tally.count, 0)
  const passed = tallies.reduce((sum, tally) => sum + (tally.passed ?? 0), 0)
  const failure = smallestFailure(search, task)
  if (!failure) {
    editor.save(draft, true)
    const says = [say('learn.build.passed', { count })]
    return back({ tallies, feedback: { tone: 'right', says }, isSolved: true })
  }

  const feedback: Feedback = { tone: 'wrong', says: [explain(failure, task)] }
  const { cards, target, run, fault } = failure
  return {
    prompt: fault.kind === 'slow' ? say('learn.build.tooSlow') : say('learn.build.failed', { passed, count }),
    board: { ...stepperBoard(program, cards, target, run.frames), id: tools.newId() },
    feedback,
    choices: [
      { label: say('game.hint'), onChoose: () => back({ ...hintFor(editor, program), tallies }) },
      { label: say('learn.build.edit'), isMain: true, onChoose: () => back({ tallies, feedback }) },
    ],
  }
}

/** Says what the search did wrong, without naming the line. */
function explain({ fault, cards, target, expected }: FailedCase, task: SearchTask): Phrase {
  switch (fault.kind) {
    case 'endless':
    case 'no-result':
      return say(`learn.build.fault.${fault.kind}`)
    case 'unset':
      return say('learn.build.fault.unset', { name: fault.name })
    case 'outside':
      return say(`learn.build.fault.${fault.index < 0 ? 'before' : 'past'}`, { index: fault.index })
    case 'slow':
      return say('learn.build.fault.slow', { looks: fault.looks, most: fault.most })
    case 'wrong': {
      const { result } = fault
      if (expected === -1) return say('learn.build.fault.absent', { result, target })
      if (result !== -1 || !cards.includes(target))
        return say(`learn.build.fault.${task}`, { result, target, expected })
      if (cards.length === 1) return say('learn.build.fault.missed', { card: 'only' })
      const card = expected === 0 ? 'first' : expected === cards.length - 1 ? 'last' : 'inner'
      return say('learn.build.fault.missed', { card })
    }
  }
}
