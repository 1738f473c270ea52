/** A walk through every screen and dialog. Each step has a name, a press, and what that press brings up. */
import { makeHandIn } from '../src/main/class/hand-in/format'
import { makeCode, makeSetCode, type CodedGame } from '../src/main/engine/codes'
import { upTo } from '../src/main/testing/chance'
import { handInBy, WEEK_1 } from '../src/main/testing/hand-ins'
import { LESSONS } from '../src/shared/learn'
import { t } from '../src/shared/messages'
import type { Mode } from '../src/shared/vocabulary'
import type { Press } from './support/press'

type Step = [name: string, press: Press, shown: string]

const REPLY = '#feedback > *'
const DIALOG = 'dialog[open]'
const NO_DIALOG = 'body:not(:has(dialog))'
const ESCAPE = { key: 'Escape' }

const DEVIOUS: CodedGame = {
  mode: 'hot-cold',
  bound: 1000,
  chooser: 'devious',
  secret: null,
  lieAt: null,
  help: true,
}
const LARGEST_MIXED_PUZZLE = '4RRY-7VJ4-P7AB'
const HAND_INS = upTo(30).map((pupil) => makeHandIn(handInBy(`Pupil ${pupil}`, { set: WEEK_1 })))

function dialog(name: string, press: Press, shown = DIALOG): Step[] {
  return [
    [name, press, shown],
    [`${name}, closing`, ESCAPE, NO_DIALOG],
  ]
}

function code(name: string, text: string, shown: string): Step[] {
  return [
    [`${name}: Game code`, 'Game code', DIALOG],
    [`${name}: its code`, { enter: text }, shown],
  ]
}

function gameCode(mode: Mode, bound: number, secret: number): string {
  return makeCode({ chooser: 'fair', lieAt: null, help: true, mode, bound, secret })
}

export const WALK: Step[] = [
  ['HiLo: first guess', { enter: '1' }, 'Hint'],
  ['HiLo: hint', 'Hint', '#hint'],
  ['HiLo: Give up', 'Give up', '#review-sum'],
  ['HiLo: New Game', 'New Game', 'Hint'],
  ...code('HiLo', gameCode('hilo', 100, 73), REPLY),
  ['HiLo: guess', { enter: '10' }, REPLY],
  ['HiLo: win', { enter: '73' }, '[aria-label=Result]'],
  ['HiLo: Retry', 'tbody button', 'Back to HiLo'],

  ['Higher/Lower', 'Higher/Lower', '#name'],
  ['Higher/Lower: name', { enter: 'Ada' }, 'Hint'],

  ['Hot/Cold', 'Hot/Cold', '[aria-label=Board]'],
  ['Hot/Cold: first hint', 'Hint', '#hint'],
  ...code('Hot/Cold', gameCode('hot-cold', 100, 73), REPLY),
  ['Hot/Cold: tile', '[aria-label=Board] button', REPLY],
  ['Hot/Cold: hint at 1–100', 'Hint', '#hint'],
  ['Hot/Cold: win', { enter: '73' }, '[aria-label=Result]'],
  ['Hot/Cold: Play again', 'Play again', 'Hint'],
  ...code('Devious', makeCode(DEVIOUS), REPLY),
  ['Devious: guess at 1–1000', { enter: '500' }, REPLY],

  ['Daily', 'Daily', 'Calendar'],
  ...dialog('Daily: calendar', 'Calendar'),

  ['You Choose', 'You Choose', 'New Game'],
  ['You Choose: New Game', 'New Game', 'Too high'],
  ['You Choose: reply', 'Too high', REPLY],

  ['Together', 'Together', 'Start match'],
  ['Together: Start match', 'Start match', 'End match'],
  ['Together: guess', { enter: '1' }, REPLY],
  ...dialog('Together: End match', 'End match'),

  // By its code, so that the screen and the solver's thread both start cold.
  ...code('Puzzles', LARGEST_MIXED_PUZZLE, '#par'),
  ['Puzzles: the list', 'All puzzles', '.levels'],
  ['Puzzles: a level', 'Gaps 6', '#par'],
  ['Puzzles: guess', { enter: '1' }, REPLY],
  ['Puzzles: hint', 'Hint', '#hint'],
  ['Puzzles: back', 'All puzzles', '.levels'],
  ...dialog('Puzzles: calendar', 'Calendar'),
  ['Puzzles: today’s', 'Today’s puzzle', '#par'],
  ['Puzzles: back from today’s', 'All puzzles', '.levels'],
  ['Puzzles: Endless', 'Endless', '#par'],

  ['Learn', 'Learn', '[aria-label=Lessons]'],
  ...LESSONS.flatMap((lesson): Step[] => [
    [`Learn: ${lesson}`, t(`learn.${lesson}.title`), '[aria-current=step]'],
    [`Learn: back from ${lesson}`, 'All lessons', '[aria-label=Lessons]'],
  ]),

  ['Statistics', 'Statistics', '[aria-label=Totals]'],
  ['Statistics: Higher/Lower', '[role=radiogroup] label:nth-child(2)', 'No Higher/Lower'],
  ['Statistics: HiLo', '[role=radiogroup] label', '[aria-label=Totals]'],
  ...dialog('Statistics: a review', 'Review', '#review-sum'),

  ['Class', 'Class', 'Enter a code'],
  ...dialog('Class: handing in', 'Set up handing in'),
  ...dialog('Class: New set', 'New set'),
  ['Class: 30 hand-ins', { drop: HAND_INS.join('\n') }, 'tbody tr'],
  ...dialog('Class: a pupil', 'Pupil 1'),
  ...dialog('Class: charts', 'Charts'),
  ...dialog('Class: a review', 'tbody td button', '#review-sum'),
  ...dialog('Class: Move set', 'Move set'),
  ['Class: the board', 'Show code', 'See results'],
  ...dialog('Class: a round', 'Play on this computer'),
  ['Class: home', 'Class', 'Class progress'],
  ['Class: progress', 'Class progress', '[aria-label="Class progress"]'],
  ...dialog('Class: Add names', 'Add names'),
  ...code('Class', makeSetCode({ ...WEEK_1, seed: 1 }), 'Your name'),
  ['Class: joining', { enter: 'Di' }, '#feedback'],

  ...dialog('How to play', 'How to play'),
  ['Settings', 'Settings', 'Reset'],
  ...dialog('Settings: Reset', 'Reset'),
  ['Players', 'Player:', DIALOG],
  ['Players: editing', 'Edit players', 'Done'],
  ['Players, closing', ESCAPE, NO_DIALOG],
  ['Settings: another language', { menu: 'Language', choose: 'de' }, 'Einstellungen'],
]
