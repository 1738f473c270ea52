import type { Review } from '../../shared/views/coach'
import type { GameView } from '../../shared/views/play'
import { SCREEN_NAMES, type Grade, type Mode, type Outcome } from '../../shared/vocabulary'
import { counted, guessCount, hundredths, spanText, whole } from './numbers'

export interface Term {
  sign: '' | '=' | '+' | '−'
  figure: string
  label: string
}

const GRADE_SYMBOLS: Record<Grade, string> = {
  Best: '⭐',
  Good: '🟢',
  Loose: '🔶',
  Costly: '🔻',
  Wasted: '❌',
}
const MOST_SYMBOLS = 30
/** Less luck than a quarter of a guess is not worth a mention. */
const NOTABLE_LUCK = 0.25

export const OUTCOME_WORDS: Record<Outcome, string> = { won: 'Won', lost: 'Lost', 'given-up': 'Given up' }

/** Against the Devious chooser every figure is a whole number of guesses. */
export function figureText(figure: number, { measure }: Review): string {
  return measure === 'average' ? hundredths(figure) : whole(figure)
}

export function sumOf(review: Review): Term[] {
  const term = (sign: Term['sign'], figure: number, label: string): Term => ({
    sign,
    figure: figureText(figure, review),
    label,
  })
  const left: Term[] = [
    {
      sign: '',
      figure: whole(review.rows.length),
      label: review.rows.length === 1 ? 'your guess' : 'your guesses',
    },
  ]
  if (review.remaining > 0) left.push(term('+', review.remaining, 'still needed'))

  if (review.measure === 'worst-case')
    return [
      ...left,
      term('=', review.perfect, 'par'),
      term('+', review.cost, review.cost === 1 ? 'guess lost' : 'guesses lost'),
    ]

  const luck =
    hundredths(review.luck) === '0.00'
      ? term('+', 0, 'luck')
      : term(review.luck > 0 ? '−' : '+', review.luck, review.luck > 0 ? 'good luck' : 'bad luck')
  return [
    ...left,
    term('=', review.perfect, 'perfect play, on average'),
    term('+', review.cost, 'your choices'),
    luck,
  ]
}

export function verdictOf({ cost, luck, rows, measure }: Review): string {
  const isSound = cost / rows.length <= 0.1
  const choices =
    cost === 0 ? 'You chose perfectly' : isSound ? 'You chose well' : 'Your choices left room to improve'
  if (measure === 'worst-case') return `${choices}, and luck had no part in it.`
  if (Math.abs(luck) < NOTABLE_LUCK) return `${choices}, and luck made little difference.`
  return `${choices}, ${isSound === luck > 0 ? 'and' : 'but'} luck was ${luck > 0 ? 'on your side' : 'against you'}.`
}

export function adviceOf({ costliest, remaining }: Review, mode: Mode): string {
  if (!costliest && remaining > 0) return 'Next time, play on: you were on the right track.'
  if (!costliest) return 'There is nothing to do differently, so keep playing like this!'
  const { better } = costliest
  const [guess, instead] = [whole(costliest.guess), whole(better.guess)]
  if (better.possible === 1)
    return `Next time, look again before you guess: when you tried ${guess}, only ${instead} was left.`
  if (costliest.wasted)
    return `Next time, use the earlier replies: ${guess} could tell you nothing new, and ${instead} could.`
  if (mode !== 'hot-cold')
    return `Next time, aim for the middle: with ${spanText(costliest.range)} left, ${instead} splits them more evenly than ${guess}.`
  if (better.mostLeft < costliest.mostLeft)
    return `Next time, pick a guess that sorts the numbers into small groups: ${instead} in place of ${guess} would have left at most ${counted(better.mostLeft, 'number')}.`
  if (better.canWin && !costliest.canWin)
    return `Next time, give yourself a chance to win: ${guess} was ruled out, and ${instead} could still have been the number.`
  return `Next time, think one reply ahead: what ${instead} leaves is quicker to sort out than what ${guess} leaves.`
}

/** A result to share. It shows grades, since replies would give the number away. */
export function summaryOf(game: GameView, review: Review | null): string {
  const { origin, outcome } = game
  const name = `${game.devious ? 'Devious ' : ''}${SCREEN_NAMES[game.mode]}, 1 to ${whole(game.bound)}`
  const grades = review?.rows.map(({ grade }) => GRADE_SYMBOLS[grade]) ?? []
  const result = `${OUTCOME_WORDS[outcome ?? 'given-up']} ${outcome === 'won' ? 'in' : 'after'} ${guessCount(game.turns.length)}`
  const skill = game.hinted
    ? ', with hints'
    : typeof review?.skill === 'number'
      ? `, skill ${review.skill}`
      : ''
  return [
    origin.kind === 'daily' ? `HiLo Daily ${origin.date}` : name,
    result + skill,
    grades.slice(0, MOST_SYMBOLS).join('') + (grades.length > MOST_SYMBOLS ? '…' : ''),
    origin.kind !== 'daily' && game.code && `HiLo code ${game.code}`,
  ]
    .filter(Boolean)
    .join('\n')
}
