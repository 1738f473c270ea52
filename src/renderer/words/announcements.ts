/** Finds the words for what the three games say. */
import { MAX_NAME_LENGTH } from '../../shared/limits'
import { t } from '../../shared/messages'
import { formatNumber } from '../../shared/messages/format'
import type { TypedNumber } from '../../shared/typed-number'
import type { Announcement } from '../../shared/views/play'
import type { Mode, Reply, Turn } from '../../shared/vocabulary'
import { battingAverage, wholeNumberRequest } from './numbers'
import { isBand } from './replies'

export interface Line {
  text: string
  tone: 'main' | 'detail' | 'note' | 'aside'
  /** The reply whose flames or snowflakes follow the text. */
  heat?: Reply
}

type Kind = Announcement['kind']
type AnnouncementOf<Of extends Kind> = Extract<Announcement, { kind: Of }>
type Wording = { [Of in Kind]: (announcement: AnnouncementOf<Of>) => Line[] }

export const main = (text: string): Line => ({ text, tone: 'main' })
export const detail = (text: string): Line => ({ text, tone: 'detail' })
const note = (text: string): Line => ({ text, tone: 'note' })
const aside = (text: string): Line => ({ text, tone: 'aside' })

const MOST_ECHOED = 40

const reveal = (secret: number): string => t('game.reveal', { secret })
const typedNumber = (digits: string): string => formatNumber(BigInt(digits))

/** HiLo's words, which the other games share unless they have their own. */
const USUAL: Wording = {
  'no-game': () => [main(t('game.none'))],
  'ask-name': () => [main(t('higherLower.askName'))],
  'bad-name': () => [main(t('higherLower.badName', { most: MAX_NAME_LENGTH }))],
  greeting: ({ name }) => [detail(t('higherLower.greeting', { name }))],
  start: ({ bound }) => [main(t('hilo.start', { bound }))],
  reply: ({ guess, reply }) => (isBand(reply) ? [] : [main(t(`hilo.${reply}`, { guess }))]),
  'out-of-bounds': (refused) => [refusalLine(refused, refused.bound)],
  'not-a-number': (refused) => [refusalLine(refused, refused.bound)],
  ending: ({ outcome, secret }) => (outcome === 'won' ? [] : [main(reveal(secret))]),
  batting: ({ played, won }) => [
    detail(t('hotCold.batting', { played, won, average: battingAverage(won, played) })),
  ],
  another: () => [detail(t('higherLower.another'))],
  farewell: ({ name }) => [main(t('higherLower.farewell', { name }))],
  abandoned: () => [note(t('game.abandoned'))],
  resumed: () => [detail(t('game.resumed'))],
  'chooser-unavailable': ({ chooser, maxBound }) => [
    note(t('game.chooserUnavailable', { chooser: t(`chooser.${chooser}`), bound: maxBound })),
  ],
  'may-lie': () => [aside(t('liar.start'))],
  'lie-caught': () => [aside(t('liar.caughtNow'))],
  'lie-revealed': ({ turn }) => [aside(lieText(turn))],
  retry: ({ possible }) => [main(t(possible > 1 ? 'retry.start' : 'retry.oneLeft'))],
}

const WORDINGS: Record<Mode, Wording> = {
  hilo: USUAL,

  'higher-lower': {
    ...USUAL,
    start: ({ bound }) => [main(t('higherLower.start', { bound }))],
    reply: ({ guess, reply }) =>
      reply === 'correct'
        ? []
        : [main(t(reply === 'low' ? 'higherLower.higher' : 'higherLower.lower', { guess }))],
    'out-of-bounds': ({ digits, bound }) => [
      main(t('higherLower.outOfBounds', { number: typedNumber(digits), bound })),
    ],
    ending: ({ outcome, guesses: count, secret }) =>
      outcome === 'won'
        ? [main(t('higherLower.won', { count }))]
        : [main(t('higherLower.quit', { count })), detail(reveal(secret))],
  },

  'hot-cold': {
    ...USUAL,
    start: ({ bound, allowance }) => [main(t('hotCold.start', { bound, count: allowance ?? Infinity }))],
    reply: ({ reply }) => (isBand(reply) ? [{ ...main(t(`hotCold.${reply}`)), heat: reply }] : []),
    ending({ outcome, guesses: count, secret, canPlayAgain }) {
      if (outcome === 'given-up') return [main(reveal(secret))]
      if (outcome === 'won') return [main(t('hotCold.won')), detail(t('hotCold.took', { count }))]
      const loss = [main(t('hotCold.lost')), detail(reveal(secret))]
      return canPlayAgain ? [...loss, detail(t('hotCold.tryAgain'))] : loss
    },
  },
}

export function linesFor(mode: Mode, answer: readonly Announcement[]): Line[] {
  return answer.flatMap((said) => {
    const lines = linesOf(WORDINGS[mode], said.kind, said)
    return said.kind === 'reply' && said.repeated ? [...lines, note(t('game.repeated', said))] : lines
  })
}

function linesOf<Of extends Kind>(wording: Wording, kind: Of, announcement: AnnouncementOf<Of>): Line[] {
  return wording[kind](announcement)
}

/** Why some typing was no guess. */
export function refusalLine(refused: Exclude<TypedNumber, { kind: 'number' }>, bound: number): Line {
  if (refused.kind === 'not-a-number') return main(wholeNumberRequest([1, bound]))
  return main(t('game.outOfBounds', { number: typedNumber(refused.digits) }))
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
      return typedNumber(announcement.digits)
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
