import { stringify } from 'csv-stringify/sync'
import { SCREEN_NAMES } from '../../shared/vocabulary'
import { localDate } from '../engine/daily'
import type { GameRecord } from '../engine/record'

/** Names that a spreadsheet would turn into a number, date, time, truth value or error. */
const LOOKS_LIKE_A_VALUE = /^([\p{Nd}\p{P}\p{S}\se]*\p{Nd}[\p{Nd}\p{P}\p{S}\s]*([ap]m)?|true|false|#.+)$/iu

/** The columns are an exported format: add new ones at the end, and never change these. */
export function makeCsv(records: readonly GameRecord[], labels: ReadonlyMap<string, string>): string {
  const columns: Record<string, (record: GameRecord) => string | number> = {
    Player: ({ player }) => asText(labels.get(player) ?? ''),
    Game: ({ mode }) => SCREEN_NAMES[mode],
    Kind: ({ origin }) => origin.kind,
    'Daily date': ({ origin }) => (origin.kind === 'daily' ? origin.date : ''),
    'Upper bound': ({ bound }) => bound,
    Number: ({ secret }) => secret,
    Outcome: ({ outcome }) => outcome.replace('-', ' '),
    Guesses: ({ guesses }) => guesses.length,
    // Not spaces or commas, which some languages' spreadsheets read as digit grouping.
    'Numbers guessed': ({ guesses }) => guesses.join(' | '),
    Hinted: ({ hinted }) => (hinted ? 'yes' : 'no'),
    Skill: ({ marks }) => marks?.skill ?? '',
    Started: ({ startedAt }) => localTime(startedAt),
    Ended: ({ endedAt }) => localTime(endedAt),
    'Game ID': ({ id }) => id,
    'Player ID': ({ player }) => player,
  }
  const cells = Object.values(columns)
  const rows = records.map((record) => cells.map((cell) => cell(record)))
  return stringify([Object.keys(columns), ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_match: /[;\t]/,
    record_delimiter: 'windows',
  })
}

function asText(name: string): string {
  return LOOKS_LIKE_A_VALUE.test(name) ? `'${name}` : name
}

function localTime(time: number): string {
  return `${localDate(time)} ${new Date(time).toTimeString().slice(0, 8)}`
}
