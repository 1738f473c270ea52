import type { Leftover, Split, SplitsBoard } from '../../../shared/views/learn-boards'
import { extentOf, sizeOf, spansOf, unite } from '../../../shared/spans'
import type { Measure, Span } from '../../../shared/vocabulary'
import { missesAfter, mostLeftAfter, type Position } from '../../engine/position'
import { RULES } from '../../engine/rules'
import type { Tools } from '../scene'
import { parOf } from './games'

/** The part of the line to draw, and whether the biggest leftover is always the hardest. */
export function scaleOf({ rules, bound, possible, fitAll }: Position): { range: Span; sizeDecides: boolean } {
  return {
    range: RULES[rules].tellsSide ? extentOf(possible) : [1, bound],
    sizeDecides: RULES[rules].tellsSide && !fitAll,
  }
}

/** Whether halving is the rule here, and the guess can leave more than half. */
export function isOffCentre(position: Position, guess: number): boolean {
  return scaleOf(position).sizeDecides && 2 * mostLeftAfter(position, guess) > sizeOf(position.possible)
}

/** What each reply to each of the guesses would leave. */
export async function splitsOf(position: Position, guesses: number[], tools: Tools): Promise<Split[]> {
  const par = await parOf(position, tools)
  const { sizeDecides } = scaleOf(position)
  return Promise.all(
    guesses.map(async (guess) => {
      const leftovers = await leftoversOf(position, guess, tools)
      const isSafest = sizeDecides ? !isOffCentre(position, guess) : worstOf(leftovers).needs < par
      return { guess, leftovers, isSafest }
    }),
  )
}

export async function leftoversOf(
  position: Position,
  guess: number,
  { coach }: Pick<Tools, 'coach'>,
  measure: Measure = 'worst-case',
): Promise<Leftover[]> {
  async function needsOf(left: Position): Promise<number> {
    const { mean, par } = await coach('perfectPlay', left)
    return measure === 'average' ? asShown(mean ?? par) : par
  }
  const leftovers = await Promise.all(
    missesAfter(position, guess).map(async ({ reply, left }) => ({
      reply,
      possible: left.possible,
      fitAll: left.fitAll,
      size: sizeOf(left.possible),
      needs: await needsOf(left),
    })),
  )
  const [worst] = leftovers.toSorted((one, other) => other.needs - one.needs || other.size - one.size)
  const isWorst = ({ needs, size }: Omit<Leftover, 'isWorst'>): boolean =>
    needs === worst?.needs && size === worst.size
  return leftovers.map((leftover) => ({ ...leftover, isWorst: isWorst(leftover) }))
}

/** A mean number of guesses, to two decimals. */
export function asShown(guesses: number): number {
  return Number(guesses.toFixed(2))
}

/** The most numbers that a guess can leave, and the most guesses that can be needed after it. */
export function worstOf(leftovers: Leftover[]): { size: number; needs: number } {
  return {
    size: Math.max(0, ...leftovers.map(({ size }) => size)),
    needs: Math.max(0, ...leftovers.map(({ needs }) => needs)),
  }
}

export async function splitsBoard(position: Position, guesses: number[], tools: Tools): Promise<SplitsBoard> {
  return sideBySide(position, await splitsOf(position, guesses, tools))
}

export function sideBySide(position: Position, splits: Split[]): SplitsBoard {
  const { range, sizeDecides } = scaleOf(position)
  const guesses = spansOf(splits.map(({ guess }) => guess))
  return { kind: 'splits', range: extentOf(unite([range], guesses)), sizeDecides, splits }
}
