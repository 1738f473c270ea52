import { say } from '../../shared/views/learn'
import { CORRECT, LINES_WITH_ANSWER, type Fills } from '../../main/learn/code/program'
import { shuffled } from '../../main/learn/activities/deal'
import { editCode } from '../../main/learn/activities/code-editor'
import type { StepsOf, Scene, Tools } from '../../main/learn/scene'

export const steps: StepsOf<'build'> = ({ chance }) => {
  const pieces = shuffled(
    CORRECT.lines.map(({ statement }) => statement),
    chance,
  )
  /** The search to be changed is the learner's own, if the gaps were filled on this visit. */
  let own = CORRECT.fills

  function change(task: 'first' | 'place', tools: Tools): Scene {
    const other = task === 'first' ? 'place' : 'first'
    const choices = [{ label: say('learn.build.otherChange'), onChoose: () => change(other, tools) }]
    const lines = task === 'first' ? LINES_WITH_ANSWER : CORRECT.lines
    const fills: Fills = { ...own, onMatch: 'return mid' }
    return editCode(
      { task, prompt: say(`learn.build.${task}`), pieces: [], choices },
      { lines, fills },
      tools,
    )
  }

  return {
    order: (tools) =>
      editCode({ task: 'find', prompt: say('learn.build.order'), pieces }, { ...CORRECT, lines: [] }, tools, {
        feedback: { tone: 'plain', says: [say('learn.exercise.find')] },
      }),
    gaps: (tools) =>
      editCode(
        { task: 'find', prompt: say('learn.build.gaps'), pieces: [], onSolved: ({ fills }) => (own = fills) },
        { ...CORRECT, fills: {} },
        tools,
      ),
    change: (tools) => change('first', tools),
  }
}
