/** The words of the three games. Outside programs rely on them, so they do not change. */
import { MAX_COACHED_HOT_COLD_BOUND, MAX_NAME_LENGTH } from '../../shared/limits'
import type { Said } from '../../shared/views/table'
import type { Mode } from '../../shared/vocabulary'
import { battingAverage, guessCount, whole, wholeNumberRequest } from './numbers'
import { REPLY_WORDS } from './replies'

export interface Line {
  text: string
  tone: 'main' | 'detail' | 'note'
}

type SaidOf<Kind extends Said['kind']> = Extract<Said, { kind: Kind }>

/** What each game says in its own way. */
interface Voice {
  start: (said: SaidOf<'start'>) => Line[]
  reply: (said: SaidOf<'reply'>) => Line[]
  outOfBounds: (number: string, bound: string) => string
  ending: (said: SaidOf<'ending'>) => Line[]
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

export function linesFor(mode: Mode, answer: readonly Said[]): Line[] {
  return answer.flatMap((said) => linesOf(VOICES[mode], said))
}

function linesOf(voice: Voice, said: Said): Line[] {
  switch (said.kind) {
    case 'no-game':
      return [main('No game in progress. Press New Game to start.')]
    case 'ask-name':
      return [main('This program plays the game Higher/Lower. What is your name?')]
    case 'bad-name':
      return [main(NAME_REQUEST)]
    case 'greeting':
      return [detail(`Hello, ${said.name}. Good luck!`)]
    case 'start':
      return voice.start(said)
    case 'reply':
      return [
        ...voice.reply(said),
        ...(said.repeated ? [note(`You tried ${whole(said.guess)} before.`)] : []),
      ]
    case 'out-of-bounds':
      return [main(voice.outOfBounds(whole(BigInt(said.digits)), whole(said.bound)))]
    case 'not-a-number':
      return [main(wholeNumberRequest([1, said.bound]))]
    case 'ending':
      return voice.ending(said)
    case 'batting':
      return [
        detail(
          `Played ${whole(said.played)}, won ${whole(said.won)}, batting average ${battingAverage(said.won, said.played)}`,
        ),
      ]
    case 'another':
      return [detail('Would you like to play another game?')]
    case 'farewell':
      return [main(`Thanks for playing, ${said.name}. End of job.`)]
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

/** What the player said to get an answer, for the transcript. */
export function promptOf([said]: readonly Said[]): string | null {
  if (said?.kind === 'greeting') return said.name
  if (said?.kind === 'reply') return whole(said.guess)
  if (said?.kind === 'out-of-bounds') return whole(BigInt(said.digits))
  if (said?.kind === 'ending') return 'Quit'
  if (said?.kind === 'start') return 'Another game'
  return said?.kind === 'farewell' ? 'No more' : null
}
