import { stringify } from 'csv-stringify/sync'
import { MODE_FACTS } from '../../shared/modes'
import { localDate } from '../engine/daily'
import type { GameRecord } from '../engine/record'

/** A finished game, with its player's name and whether it is in the figures of Statistics. */
export interface ExportedGame extends GameRecord {
  label: string
  counts: boolean
}

/** Words that a spreadsheet reads as part of a number, a date or a time. */
const VALUE_WORDS =
  /(?<!\p{L})(e|[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t?ember|ober)?(?!\p{L})/giu

/** The columns are an exported format: add new ones at the end, and never change these. */
export function makeCsv(games: readonly ExportedGame[]): string {
  const columns: Record<string, (game: ExportedGame) => string | number> = {
    Player: ({ label }) => asText(label),
    Game: ({ mode }) => MODE_FACTS[mode].exportName,
    Kind: ({ source, chooser }) => (source.kind === 'ordinary' && chooser !== 'fair' ? chooser : source.kind),
    'Daily date': ({ source }) => ('date' in source ? source.date : ''),
    'Upper bound': ({ bound }) => bound,
    Number: ({ secret }) => secret,
    Outcome: ({ outcome }) => outcome.replace('-', ' '),
    Guesses: ({ turns }) => turns.length,
    // Not spaces or commas, which some languages' spreadsheets read as digit grouping.
    'Numbers guessed': ({ turns }) => turns.map(({ guess }) => guess).join(' | '),
    Hinted: ({ firstHint }) => (firstHint === null ? 'no' : 'yes'),
    Skill: ({ marks }) => marks?.skill ?? '',
    Started: ({ startedAt }) => localTime(startedAt),
    Ended: ({ endedAt }) => localTime(endedAt),
    'Game ID': ({ id }) => id,
    'Player ID': ({ player }) => player,
    Counts: ({ counts }) => (counts ? 'yes' : 'no'),
  }
  const cells = Object.values(columns)
  const rows = games.map((game) => cells.map((cell) => cell(game)))
  return stringify([Object.keys(columns), ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_match: /[;\t]/,
    record_delimiter: 'windows',
  })
}

/** Formulas are the library's business. This marks names that would turn into a value, such as 007 or May 4. */
function asText(name: string): string {
  const isNumberOrDate = /\d/.test(name) && !/\p{L}/u.test(name.replace(VALUE_WORDS, ''))
  return isNumberOrDate || /^(true|false|#.+)$/i.test(name) ? `'${name}` : name
}

function localTime(time: number): string {
  return `${localDate(time)} ${new Date(time).toTimeString().slice(0, 8)}`
}
