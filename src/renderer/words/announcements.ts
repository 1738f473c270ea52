/** Finds the words for what the three games say. */
import { MAX_NAME_LENGTH } from '../../shared/limits'
import { t } from '../../shared/messages'
import { formatNumber } from '../../shared/messages/format'
import type { Announcement } from '../../shared/views/play'
import type { Mode, Reply, Turn } from '../../shared/vocabulary'
import { battingAverage, wholeNumberRequest } from './numbers'

export interface Line {
  text: string
  tone: 'main' | 'detail' | 'note' | 'aside'
  /** The reply whose flames or snowflakes follow the text. */
  heat?: Reply
}

type AnnouncementOf<Kind extends Announcement['kind']> = Extract<Announcement, { kind: Kind }>

/** What each game says in its own way. */
interface Wording {
  start: (announcement: AnnouncementOf<'start'>) => string
  reply: (announcement: AnnouncementOf<'reply'>) => Line[]
  outOfBounds: (number: string, bound: number) => string
  ending: (announcement: AnnouncementOf<'ending'>) => Line[]
}

export const main = (text: string): Line => ({ text, tone: 'main' })
export const detail = (text: string): Line => ({ text, tone: 'detail' })
const note = (text: string): Line => ({ text, tone: 'note' })
const aside = (text: string): Line => ({ text, tone: 'aside' })

const MOST_ECHOED = 40

const reveal = (secret: number): string => t('game.reveal', { secret })
const outOfBounds = (number: string): string => t('game.outOfBounds', { number })

const WORDINGS: Record<Mode, Wording> = {
  hilo: {
    start: ({ bound }) => t('hilo.start', { bound }),
    reply: ({ guess, reply }) => [
      main(t(reply === 'low' || reply === 'high' ? `hilo.${reply}` : 'hilo.correct', { guess })),
    ],
    outOfBounds,
    ending: ({ outcome, secret }) => (outcome === 'won' ? [] : [main(reveal(secret))]),
  },

  'higher-lower': {
    start: ({ bound }) => t('higherLower.start', { bound }),
    reply: ({ guess, reply }) =>
      reply === 'correct'
        ? []
        : [main(t(reply === 'low' ? 'higherLower.higher' : 'higherLower.lower', { guess }))],
    outOfBounds: (number, bound) => t('higherLower.outOfBounds', { number, bound }),
    ending: ({ outcome, guesses: count, secret }) =>
      outcome === 'won'
        ? [main(t('higherLower.won', { count }))]
        : [main(t('higherLower.quit', { count })), detail(reveal(secret))],
  },

  'hot-cold': {
    start: ({ bound, allowance }) => t('hotCold.start', { bound, count: allowance ?? Infinity }),
    reply: ({ reply }) =>
      reply === 'correct' || reply === 'low' || reply === 'high'
        ? []
        : [{ ...main(t(`hotCold.${reply}`)), heat: reply }],
    outOfBounds,
    ending({ outcome, guesses: count, secret, canPlayAgain }) {
      if (outcome === 'given-up') return [main(reveal(secret))]
      if (outcome === 'won') return [main(t('hotCold.won')), detail(t('hotCold.took', { count }))]
      const loss = [main(t('hotCold.lost')), detail(reveal(secret))]
      return canPlayAgain ? [...loss, detail(t('hotCold.tryAgain'))] : loss
    },
  },
}

export function linesFor(mode: Mode, answer: readonly Announcement[]): Line[] {
  return answer.flatMap((announcement) => linesOf(WORDINGS[mode], announcement))
}

function linesOf(wording: Wording, announcement: Announcement): Line[] {
  switch (announcement.kind) {
    case 'no-game':
      return [main(t('game.none'))]
    case 'ask-name':
      return [main(t('higherLower.askName'))]
    case 'bad-name':
      return [main(t('higherLower.badName', { most: MAX_NAME_LENGTH }))]
    case 'greeting':
      return [detail(t('higherLower.greeting', announcement))]
    case 'start':
      return [main(wording.start(announcement))]
    case 'reply':
      return [
        ...wording.reply(announcement),
        ...(announcement.repeated ? [note(t('game.repeated', announcement))] : []),
      ]
    case 'out-of-bounds':
      return [main(wording.outOfBounds(formatNumber(BigInt(announcement.digits)), announcement.bound))]
    case 'not-a-number':
      return [main(wholeNumberRequest([1, announcement.bound]))]
    case 'ending':
      return wording.ending(announcement)
    case 'batting': {
      const { played, won } = announcement
      return [detail(t('hotCold.batting', { played, won, average: battingAverage(won, played) }))]
    }
    case 'another':
      return [detail(t('higherLower.another'))]
    case 'farewell':
      return [main(t('higherLower.farewell', announcement))]
    case 'abandoned':
      return [note(t('game.abandoned'))]
    case 'resumed':
      return [detail(t('game.resumed'))]
    case 'chooser-unavailable':
      return [
        note(
          t('game.chooserUnavailable', {
            chooser: t(`chooser.${announcement.chooser}`),
            bound: announcement.maxBound,
          }),
        ),
      ]
    case 'may-lie':
      return [aside(t('liar.start'))]
    case 'lie-caught':
      return [aside(t('liar.caughtNow'))]
    case 'lie-revealed':
      return [aside(lieText(announcement.turn))]
    case 'retry':
      return [main(t(announcement.possible > 1 ? 'retry.start' : 'retry.oneLeft'))]
  }
}

function lieText(lie: Turn | null): string {
  return lie ? t(lie.reply === 'low' ? 'liar.liedLow' : 'liar.liedHigh', lie) : t('liar.noLie')
}

/** What the player said to get an answer, for the transcript. */
export function promptOf([announcement]: readonly Announcement[]): string | null {
  switch (announcement?.kind) {
    case 'greeting':
      return announcement.name
    case 'reply':
      return formatNumber(announcement.guess)
    case 'out-of-bounds':
      return formatNumber(BigInt(announcement.digits))
    case 'not-a-number':
      return [...announcement.text.trim()].slice(0, MOST_ECHOED).join('')
    case 'ending':
      return t('higherLower.said.quit')
    case 'start':
      return t('higherLower.said.another')
    case 'farewell':
      return t('higherLower.said.noMore')
    default:
      return null
  }
}
