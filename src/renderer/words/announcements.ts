/** The words of the three games. Outside programs rely on them, so they do not change. */
import { MAX_COACHED_HOT_COLD_BOUND, MAX_NAME_LENGTH } from '../../shared/limits'
import type { Announcement } from '../../shared/views/play'
import type { Mode } from '../../shared/vocabulary'
import { battingAverage, guessCount, whole, wholeNumberRequest } from './numbers'
import { REPLY_WORDS } from './replies'

export interface Line {
  text: string
  tone: 'main' | 'detail' | 'note'
}

type AnnouncementOf<Kind extends Announcement['kind']> = Extract<Announcement, { kind: Kind }>

/** What each game says in its own way. */
interface Voice {
  start: (announcement: AnnouncementOf<'start'>) => Line[]
  reply: (announcement: AnnouncementOf<'reply'>) => Line[]
  outOfBounds: (number: string, bound: string) => string
  ending: (announcement: AnnouncementOf<'ending'>) => Line[]
}

export const main = (text: string): Line => ({ text, tone: 'main' })
export const detail = (text: string): Line => ({ text, tone: 'detail' })
export const note = (text: string): Line => ({ text, tone: 'note' })

export const NAME_REQUEST = `Enter a name of 1 to ${MAX_NAME_LENGTH} characters.`

const reveal = (secret: number): string => `My number was ${whole(secret)}.`
const outOfBounds = (number: string): string => `${number} is out of bounds!`

const VOICES: Record<Mode, Voice> = {
  hilo: {
    start: ({ bound }) => [main(`Please guess my number between 1 and ${whole(bound)}.`)],
    reply: ({ guess, reply }) => [main(`${whole(guess)} is ${REPLY_WORDS[reply]}.`)],
    outOfBounds,
    ending: ({ outcome, secret }) => (outcome === 'won' ? [] : [main(reveal(secret))]),
  },

  'higher-lower': {
    start: ({ bound }) => [
      main(`I picked a number between 1 and ${whole(bound)}. Guess it, or enter 0 to quit.`),
    ],
    reply: ({ guess, reply }) =>
      reply === 'correct'
        ? []
        : [main(`The number is ${reply === 'low' ? 'higher' : 'lower'} than ${whole(guess)}.`)],
    outOfBounds: (number, bound) => `${number} is not between 1 and ${bound}. Try again.`,
    ending: ({ outcome, guesses, secret }) =>
      outcome === 'won'
        ? [main(`You won! It took you ${guessCount(guesses)} to find the number.`)]
        : [
            main(`You have chosen to quit the game after taking ${guessCount(guesses)}.`),
            main(reveal(secret)),
          ],
  },

  'hot-cold': {
    start: ({ bound, allowance }) => [
      main(
        `Welcome to the Guessing Game. I picked a number between 1 and ${whole(bound)}. You have ${guessCount(allowance ?? Infinity)}.`,
      ),
    ],
    reply: ({ reply }) => (reply === 'correct' ? [] : [main(`Your guess is ${REPLY_WORDS[reply]}`)]),
    outOfBounds,
    ending({ outcome, guesses, secret }) {
      if (outcome === 'given-up') return [main(reveal(secret))]
      return outcome === 'won'
        ? [main('Congratulations, you figured it out!'), detail(`It took you ${guessCount(guesses)}.`)]
        : [
            main("Sorry, you couldn't guess my number!"),
            detail(reveal(secret)),
            detail('Good try, have another go!'),
          ]
    },
  },
}

export function linesFor(mode: Mode, answer: readonly Announcement[]): Line[] {
  return answer.flatMap((announcement) => linesOf(VOICES[mode], announcement))
}

function linesOf(voice: Voice, announcement: Announcement): Line[] {
  switch (announcement.kind) {
    case 'no-game':
      return [main('No game in progress. Press New Game to start.')]
    case 'ask-name':
      return [main('This program plays the game Higher/Lower. What is your name?')]
    case 'bad-name':
      return [main(NAME_REQUEST)]
    case 'greeting':
      return [detail(`Hello, ${announcement.name}. Good luck!`)]
    case 'start':
      return voice.start(announcement)
    case 'reply':
      return [
        ...voice.reply(announcement),
        ...(announcement.repeated ? [note(`You tried ${whole(announcement.guess)} before.`)] : []),
      ]
    case 'out-of-bounds':
      return [main(voice.outOfBounds(whole(BigInt(announcement.digits)), whole(announcement.bound)))]
    case 'not-a-number':
      return [main(wholeNumberRequest([1, announcement.bound]))]
    case 'ending':
      return voice.ending(announcement)
    case 'batting':
      return [
        detail(
          `Played ${whole(announcement.played)}, won ${whole(announcement.won)}, batting average ${battingAverage(announcement.won, announcement.played)}`,
        ),
      ]
    case 'another':
      return [detail('Would you like to play another game?')]
    case 'farewell':
      return [main(`Thanks for playing, ${announcement.name}. End of job.`)]
    case 'abandoned':
      return [note('You gave up the game before this one.')]
    case 'devious-unavailable':
      return [
        note(`The Devious chooser plays up to ${MAX_COACHED_HOT_COLD_BOUND}, so this is an ordinary game.`),
      ]
    case 'retry':
      return [main('Same position, new number. What is your guess?')]
  }
}

/** What the player announcement to get an answer, for the transcript. */
export function promptOf([announcement]: readonly Announcement[]): string | null {
  if (announcement?.kind === 'greeting') return announcement.name
  if (announcement?.kind === 'reply') return whole(announcement.guess)
  if (announcement?.kind === 'out-of-bounds') return whole(BigInt(announcement.digits))
  if (announcement?.kind === 'ending') return 'Quit'
  if (announcement?.kind === 'start') return 'Another game'
  return announcement?.kind === 'farewell' ? 'No more' : null
}
