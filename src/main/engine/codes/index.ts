/** Codes for games, sets and puzzles, as docs/reference/codes.md specifies them. */
import type { Puzzle } from '../../../shared/puzzles'
import type { CodeProblem } from '../../../shared/views/codes'
import type { Coded, CodedGame, CodedSet } from './coded'
import { parseFrame } from './frame'
import { makeVersion1, unpackVersion1 } from './version-1'
import { makeSetInVersion2, makeVersion2, unpackVersion2 } from './version-2'
import { makeVersion3, needsVersion3, unpackVersion3 } from './version-3'
import { makePuzzleCode, unpackVersion4 } from './version-4'

export { LIE_PLACES, SET_SEEDS, type CodedGame, type CodedSet } from './coded'
export { ALPHABET } from './frame'
export { makePuzzleCode, needsVersion3 }

type Reading = Coded | { problem: CodeProblem }

const UNPACKERS: Partial<Record<string, (fields: bigint) => Coded | null>> = {
  1: unpackVersion1,
  2: unpackVersion2,
  3: unpackVersion3,
  4: unpackVersion4,
}

/** From the first letter or digit to the last. */
const INSIDE_PUNCTUATION = /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/su
// Among other words, a code must stand whole, or part of a long mistyped one might pass for a short one.
const DASHED = /(?<![0-9A-Z]|\S-)[0-9A-Z]{4}(?:-[0-9A-Z]{4}){1,4}(?![0-9A-Z]|-\S)/g
// Without dashes it needs a digit and a letter, or one word or date in a thousand would pass the check.
const UNDASHED = /(?<![0-9A-Z])(?=[A-Z]*\d)(?=\d*[A-Z])(?:[0-9A-Z]{4}){2,5}(?!\S?[0-9A-Z])/g

export function makeCode(game: CodedGame): string {
  return game.chooser === 'fair' ? makeVersion1(game) : makeVersion2(game)
}

/** A set has only one code, which names it wherever it is stored: that of the first version that can hold it. */
export function makeSetCode(set: CodedSet): string {
  return needsVersion3(set) ? makeVersion3(set) : makeSetInVersion2(set)
}

/** Reads a code typed alone, however loosely, or finds it in a pasted message. */
export function findCode(text: string): Reading {
  const plain = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Dash}/gu, '-')
  const whole = parseCode(INSIDE_PUNCTUATION.exec(plain)?.[0] ?? '')
  if (!('problem' in whole)) return whole

  const readings = [DASHED, UNDASHED].flatMap((shape) => plain.match(shape) ?? []).map(parseCode)
  const found = readings.filter((reading): reading is Coded => !('problem' in reading))
  if (new Set(found.map(codeOf)).size > 1) return { problem: 'several' }
  return found[0] ?? readings[0] ?? whole
}

/** Null unless the text is the code of a set. */
export function parseSetCode(text: string): CodedSet | null {
  const reading = parseCode(text)
  return 'set' in reading ? reading.set : null
}

/** Null unless the text is the code of a puzzle. */
export function parsePuzzleCode(text: string): Puzzle | null {
  const reading = parseCode(text)
  return 'puzzle' in reading ? reading.puzzle : null
}

function parseCode(text: string): Reading {
  const code = text.replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1')
  const frame = parseFrame(code)
  if ('problem' in frame) return frame
  const unpack = UNPACKERS[frame.version]
  if (!unpack) return { problem: 'newer' }

  const coded = unpack(frame.fields)
  return coded && codeOf(coded).replaceAll('-', '') === code ? coded : { problem: 'mistyped' }
}

function codeOf(coded: Coded): string {
  if ('puzzle' in coded) return makePuzzleCode(coded.puzzle)
  return 'set' in coded ? makeSetCode(coded.set) : makeCode(coded.game)
}
