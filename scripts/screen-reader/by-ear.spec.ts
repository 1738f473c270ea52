/** Plays every mode with real key presses, knowing only what Orca says. */
import { execFileSync } from 'node:child_process'
import { codeFor, expect, test as base } from '../../e2e/support/fixture'
import { followHints } from '../../e2e/support/puzzles'
import { makeHandIn } from '../../src/main/class/hand-in/format'
import { makeSetCode, parseSetCode } from '../../src/main/engine/codes'
import { counting, handInBy, WEEK_1 } from '../../src/main/testing/hand-ins'
import { endMatch } from '../../e2e/support/together'
import { Orca } from './orca'

const ACCESSIBLE = '--force-renderer-accessibility'

type Words = string | RegExp

/** Presses keys, named as xdotool names them, and returns the speech. Each of the words must be in it just once. */
type Press = (keys: string, ...words: [Words, ...Words[]]) => Promise<string>

const test = base.extend<{ press: Press }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  press: async ({}, use) => {
    const orca = new Orca()
    try {
      await orca.start()
      await use(async (keys, ...words) => {
        // Orca does not see the keys that Playwright sends.
        if (keys) execFileSync('xdotool', keystrokes(keys))
        const speech = await orca.listen(words)
        console.log(`${keys.padEnd(24)} ${speech}`)
        for (const each of words) expect.soft(speech.split(each), `“${each}” once`).toHaveLength(2)
        return speech
      })
    } finally {
      orca.stop()
    }
  },
})

/** Ctrl is let go last, as most people do. Otherwise Orca takes the key for a command of its own. */
function keystrokes(keys: string): string[] {
  const key = ['key', '--delay', '100', ...keys.replace('ctrl+', '').split(' ')]
  return keys.startsWith('ctrl+') ? ['keydown', 'ctrl', ...key, 'keyup', 'ctrl'] : key
}

const enter = (text: number | string): string => `${[...String(text)].join(' ')} Return`

test('HiLo after --code, then Hot/Cold and the Daily by their shortcuts', async ({ press, launch }) => {
  const hilo = await launch({ args: [ACCESSIBLE, '--code', codeFor('hilo', 1000, 347)] })
  await press('', 'Please guess my number between 1 and 1000.', 'Guess a number:')
  await press(enter(500), '500 is high.', 'Number of guesses: 1')
  await press(enter(500), '500 is high. You tried 500 before.', 'Number of guesses: 2')
  await press(enter(347), '347 is correct.', 'Number of guesses: 3', 'Found in 3', 'of 3 stars')

  await press('ctrl+3', 'Hot/Cold', 'Welcome to the Guessing Game.', 'remaining 8')
  await press(enter(500), '500 is out of bounds!')
  await press('ctrl+k', 'Game codes')
  await press(enter(codeFor('hot-cold', 50, 37).replaceAll('-', '')), 'Guess a number:')
  await press(enter(35), 'Your guess is extremely warm', 'remaining 7')
  await press(enter(37), 'Congratulations', 'Found in 2')

  await hilo.wakeAt('2026-12-25T12:00')
  await press('ctrl+4', /Daily(?!:)/, 'remaining 9')
  await press(enter(40), 'Your guess is very warm', 'remaining 8')
  await press(enter(37), 'Congratulations', 'Found in 2', 'Streak: 1 day')

  await press('ctrl+6', 'Statistics')
  await press('ctrl+7', 'Settings')
})

test('Higher/Lower and You Choose, from a first launch', async ({ press, launch }) => {
  await launch({ args: [ACCESSIBLE] })
  await press('', 'Guess a number:')
  await press('ctrl+2', /Higher\/Lower(?!\. What)/, 'What is your name?')
  await press(enter('Kim'), 'Hello, Kim.', 'I picked a number')
  for (let [least, greatest] = [1, 100]; least <= greatest;) {
    const guess = Math.floor((least + greatest) / 2)
    const speech = await press(enter(guess), new RegExp(`(?:higher|lower) than ${guess}\\.|You won!`))
    if (speech.includes('higher than')) least = guess + 1
    else if (speech.includes('lower than')) greatest = guess - 1
    else break
  }
  await press('n', 'Thanks for playing, Kim.')

  await press('ctrl+5', 'You Choose', 'Think of a number')
  await press('Return', 'Is it 50?')
  await press('h', 'Is it 25?')
  await press('u', 'Is it 50?')
  await press('l', 'Is it 75?')
  await press('c', 'Your number is 75!', 'I found it in 2 guesses.')

  await press('Return', 'Is it 50?')
  await press('l', 'Is it 75?')
  for (const next of [62, 56, 53, 51]) await press('h', `Is it ${next}?`)
  await press('h', 'those replies cannot all be true', 'Your number entry')
  await press(enter(37), 'Reply 1 was the slip', 'Change it to')
  await press('Return', 'Is it 25?')
})

test('a lesson, and a pupil’s set', async ({ press, launch }) => {
  await launch({ args: [ACCESSIBLE] })
  await press('', 'Guess a number:')
  await press('ctrl+8', 'Learn', 'First steps')
  await press('Tab', 'The middle')
  await press('Return', 'Drag your guess along the line.')
  await press(enter(80), '80 leaves 79 numbers')
  await press(enter(50), '50 is in the middle.')
  await press('Return', 'Your opponent is Devious')
  await press(enter(50), /50 is (?:low|high)\. \d+ numbers are left/)

  const set = {
    mode: 'hilo',
    bound: 10,
    chooser: 'devious',
    games: 1,
    help: false,
    sameNumbers: true,
    holdsFeedback: false,
    lessons: [],
    chapters: [],
  } as const
  await press('ctrl+9', 'Class')
  await press('ctrl+k', 'Game codes')
  await press(enter(makeSetCode({ ...set, seed: 1 }).replaceAll('-', '')), 'Your name', 'Only your first try')
  await press(enter('Kim'), 'Please guess my number between 1 and 10.')
  await press(enter(1), '1 is low.')
})

test('a puzzle, lost and then solved', async ({ press, launch }) => {
  const hilo = await launch({ args: [ACCESSIBLE] })
  await press('', 'Guess a number:')
  await press('ctrl+p', 'Gaps 1')
  await hilo.button('Hearts 1').focus()
  await press('Return', 'Find my number in 4 guesses.', 'Guess a number:')
  await press(enter(3), 'Your last heart broke.', 'Hearts left: 0', 'Go back to guess 1')
  await press('Return', 'Guess a number:')
  for (const guess of [1, 2, 3]) await press(enter(guess), `${guess} is low.`)
  await press(enter(4), '4 is correct.', '2 of 3 stars')
})

test('Endless, and a puzzle with price tags from its code', async ({ press, launch }) => {
  const hilo = await launch({ args: [ACCESSIBLE] })
  await press('', 'Guess a number:')
  await press('ctrl+p', 'Gaps 1')
  await hilo.button('Endless').focus()
  await press('Return', 'A wrong guess costs what its tag says.', 'Guess a number:')
  await press(enter(1), '1 is low.')
  await hilo.button('Hint').focus()
  await press('space', /What would|cheapest guess/)
  await followHints(hilo)
  await press('', 'of 3 stars')
  await hilo.button('Next puzzle').focus()
  await press('Return', 'Find my number with', 'Guess a number:')

  // The prices are 1, 5 and 2.
  await press('ctrl+k', 'Game codes')
  await press(enter('4EDCF0XY'), 'Find my number with 3 coins.')
  await press('shift+Tab', '1, costs 1')
  await press('Right', '2, costs 5')
  await press(enter(1), '1 is low.', '2 coins left')
  await press(enter(3), '3 is high.', '0 coins left')
  await press(enter(2), '2 is correct.', '3 of 3 stars')
})

test('Together', async ({ press, launch }) => {
  const hilo = await launch({ args: [ACCESSIBLE] })
  await press('', 'Guess a number:')
  await press('ctrl+t', 'Start match')
  await press('shift+Tab space', 'We hide the numbers')
  await press('Tab Return', 'Cat, look away!', 'A number from 1 to 20:')
  await press(enter(13), 'Rabbit, look away!')
  await press(enter(7), 'Guess a number:', 'Cat’s turn')
  await press(enter(10), '10 is low.', 'Rabbit’s turn')
  await press(enter(12), '12 is high.', 'Cat’s turn')
  await press(enter(4), 'It can’t be 4.', '10 was low.')
  await press(enter(13), '13 is correct.', 'Rabbit’s turn', 'Last chance')
  await press(enter(3), '3 is low.', 'Cat found it!', 'Next round')

  // With no hiding, the board is the first thing of a match.
  await endMatch(hilo)
  await press('', 'Start match push button')
  await press('shift+Tab space', 'We hide the numbers')
  await press('Tab Return', 'Guess a number:', 'Cat’s turn')
})

test('Build it', async ({ press, launch }) => {
  const hilo = await launch({ args: [ACCESSIBLE] })
  await press('', 'Guess a number:')
  await press('ctrl+8', 'First steps')
  await hilo.button('Build it').focus()
  await press('Return', 'Put the lines in order')
  await hilo.radio('Python').check()
  await hilo.button('low = 0').focus()
  await press('Return', 'Line 1, indented to level 1.')
  await hilo.button('Run').focus()
  await press('Return', 'Not quite.')
})

test('a teacher’s pages', async ({ press, launch }) => {
  const hilo = await launch({ args: [ACCESSIBLE] })
  await press('', 'Guess a number:')
  await press('ctrl+9', 'Class')
  await hilo.button('New set').focus()
  await press('Return', 'Set name')
  await press(enter('Before'), 'Before')
  const set = parseSetCode((await hilo.page.locator('#set-code').textContent()) ?? '') ?? WEEK_1
  const handIns = [handInBy('Ada', { set }), handInBy('Bo', { set, way: counting })].map(makeHandIn)
  await hilo.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), handIns.join('\n'))
  await press('ctrl+v', '2 hand-ins added')
  await hilo.button('Bo').focus()
  await press('', 'Bo push button')
  await press('Return', 'Bo')
  await press('Tab', 'Close push button')
  await press('Escape', 'Bo push button')

  await hilo.go('Class')
  await hilo.button('New set').focus()
  await press('', 'New set')
  await press('ctrl+v', '2 hand-ins were there already')
})
