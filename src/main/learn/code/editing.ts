/** The changes that a learner makes to a program, and what can keep one from running. */
import type { CodeEdit } from '../../../shared/learn-calls'
import { blocksOf, gapsOf, isGap, opensBlock, optionsOf, withFills } from '../../../shared/learn-program'
import type { Block, PlacedLine, Program, Statement } from '../../../shared/learn-program'

/**
 * Gives each line the nearest depth that it can have. A draft keeps the depths that were asked for, so that moving a
 * line past others does not flatten them.
 */
export function nested(draft: Program): Program {
  const lines: PlacedLine[] = []
  for (const { statement, depth } of draft.lines) {
    const above = lines.at(-1)
    const deepest = above?.depth ?? 0
    lines.push({
      statement,
      depth: above && opensBlock(above.statement) ? deepest + 1 : Math.min(depth, deepest),
    })
  }
  return { ...draft, lines }
}

export function edited(draft: Program, edit: CodeEdit): Program {
  const { statement } = edit
  const index = draft.lines.findIndex((line) => line.statement === statement)
  const others = { ...draft, lines: draft.lines.filter((_, each) => each !== index) }
  if (edit.kind === 'fill') return filled(draft, statement, edit.option)
  if (edit.kind === 'place') return placed(others, statement, edit.at)
  if (edit.kind === 'append') return placed(others, statement, others.lines.length)

  const line = nested(draft).lines[index]
  if (!line) return draft
  if (edit.kind === 'remove') return others
  if (edit.kind === 'up' || edit.kind === 'down') {
    const at = index + (edit.kind === 'up' ? -1 : 1)
    return draft.lines[at] ? placed(others, statement, at) : draft
  }
  const depth = Math.max(0, line.depth + (edit.kind === 'indent' ? 1 : -1))
  return { ...draft, lines: draft.lines.with(index, { statement, depth }) }
}

function filled(draft: Program, statement: Statement, option: number): Program {
  const text = isGap(statement) && optionsOf(draft, statement)[option]
  return text ? withFills(draft, { [statement]: text }) : draft
}

/** Inserts a line, indented as an editor would guess: a branch has one line, and a loop goes on until it is told to end. */
function placed(others: Program, statement: Statement, at: number): Program {
  const [above, twoAbove] = nested(others).lines.slice(0, at).reverse()
  const endsBranch = twoAbove && opensBlock(twoAbove.statement) && twoAbove.statement !== 'loop'
  const depth = !above ? 0 : above.depth + (opensBlock(above.statement) ? 1 : endsBranch ? -1 : 0)
  return { ...others, lines: others.lines.toSpliced(at, 0, { statement, depth }) }
}

/** Why a program cannot be run at all, if it cannot. */
export function syntaxErrorIn(
  program: Program,
): 'no-lines' | 'empty-gap' | 'empty-block' | 'stray-else' | null {
  const last = program.lines.at(-1)
  if (!last) return 'no-lines'
  if (gapsOf(program).some((gap) => !program.fills[gap])) return 'empty-gap'
  if (opensBlock(last.statement)) return 'empty-block'
  return hasStrayElse(blocksOf(program.lines)) ? 'stray-else' : null
}

function hasStrayElse(blocks: Block[]): boolean {
  return blocks.some(({ statement, body }, index) => {
    const before = blocks[index - 1]?.statement
    const isElse = statement === 'ifSmall' || statement === 'else'
    return (isElse && before !== 'ifFound' && before !== 'ifSmall') || hasStrayElse(body)
  })
}
