import { say, type Feedback } from '../../shared/views/learn'
import { editCode, type Editor } from '../../main/learn/activities/code-editor'
import { shuffled } from '../../main/learn/activities/deal'
import { CODE_DRAFTS, type CodeDraft } from '../../main/learn/code/drafts'
import { CORRECT, LINES_WITH_ANSWER, type Program } from '../../shared/learn-program'
import { progressIn } from '../../main/learn/progress'
import type { Scene, StepsOf } from '../../main/learn/scene'

const TO_BUILD: Feedback = { tone: 'plain', says: [say('learn.exercise.find')] }

export const steps: StepsOf<'build'> = (tools) => {
  const { profile, player, now, chance } = tools
  const drafts = profile.collection(CODE_DRAFTS)
  // A finished lesson starts afresh, so its earlier solutions are left out. Unfinished work is always kept.
  const afreshAt = progressIn(profile, player, 'build').isDone ? now() : 0
  const draftOf = (task: CodeDraft['task']): CodeDraft | undefined =>
    drafts.all.find(
      (each) => each.player === player && each.task === task && (!each.isSolved || each.at >= afreshAt),
    )

  function open(task: CodeDraft['task'], start: Program, editor: Omit<Editor, 'prompt' | 'save'>): Scene {
    const save: Editor['save'] = ({ lines, fills }, isSolved) =>
      drafts.put({ player, task, lines, fills, isSolved, at: now() })
    const { lines, fills } = draftOf(task) ?? start
    const report = task === 'order' ? { feedback: TO_BUILD } : {}
    return editCode({ ...editor, prompt: say(`learn.build.${task}`), save }, { lines, fills }, tools, report)
  }

  /** The search to be changed is the learner's own, if they have filled the gaps. */
  function change(task: 'first' | 'place'): Scene {
    const own = draftOf('gaps')
    const fills = { ...(own?.isSolved ? own : CORRECT).fills, onMatch: 'return mid' } as const
    const lines = task === 'first' ? LINES_WITH_ANSWER : CORRECT.lines
    const onChoose = (): Scene => change(task === 'first' ? 'place' : 'first')
    return open(
      task,
      { lines, fills },
      { task, pieces: [], choices: [{ label: say('learn.build.otherChange'), onChoose }] },
    )
  }

  const pieces = shuffled(CORRECT.lines, chance).map(({ statement }) => statement)
  return {
    order: () => open('order', { ...CORRECT, lines: [] }, { task: 'find', pieces }),
    gaps: () => open('gaps', { ...CORRECT, fills: {} }, { task: 'find', pieces: [] }),
    change: () => change((draftOf('place')?.at ?? 0) > (draftOf('first')?.at ?? 0) ? 'place' : 'first'),
  }
}
