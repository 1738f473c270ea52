import { t } from '../../shared/messages'
import { formatNumber } from '../../shared/messages/format'
import { GRADE_EDGES, type Mistake, type Review, type Told } from '../../shared/views/coach'

export interface Term {
  sign: '' | '=' | '+' | '−'
  figure: string
  label: string
}

export function headlineOf({ outcome, lucky, rows, par }: Review): string {
  const count = rows.length
  if (outcome === 'lost') return t('coach.headline.lost')
  if (outcome === 'given-up') return t('coach.headline.given-up', { count })
  if (lucky) return t('coach.headline.lucky')
  if (count < par) return t('coach.headline.under-par', { count, under: par - count })
  return t(count === par ? 'coach.headline.on-par' : 'coach.headline.found', { count })
}

export function verdictOf({ verdict }: Review): string {
  return t(`coach.verdict.${verdict.choices}`, { luck: verdict.luck })
}

/** One sentence on what to do next time. */
export function adviceOf({ advice }: Review): string {
  return 'guess' in advice ? mistakeText('advice', advice) : t(`coach.advice.${advice.kind}`)
}

/** What the table shows, in plain words. */
export function leadOf({ advice, lucky, cost, rows }: Review): string {
  if ('guess' in advice) return mistakeText('lead', advice)
  if (lucky) return t('coach.lead.lucky', { possible: rows[0]?.before ?? 0 })
  return t(cost === 0 ? 'coach.lead.all-best' : 'coach.lead.all-good')
}

function mistakeText(voice: 'advice' | 'lead', mistake: Mistake): string {
  const { kind, hasWon, range, better } = mistake
  return t(`coach.${voice}.${hasWon ? 'won-anyway' : kind}`, {
    ...mistake,
    from: range[0],
    to: range[1],
    better: better.guess,
    betterLeft: better.mostLeft,
    possible: better.possible,
    sureWithin: better.sureWithin ?? 0,
  })
}

export function toldText({ fitAll, fitAllButOne, caughtLie }: Told): string {
  if (caughtLie) return t('coach.told.caught', { count: fitAllButOne })
  return fitAll === 0
    ? t('coach.told.left', { count: fitAllButOne })
    : t('coach.told.open', { fitAll, fitAllButOne })
}

/** A cost takes more decimals where two would round it down into a better grade: 0.001 is Good, and 0.00 is Best. */
export function costText(cost: number, review: Review): string {
  let decimals = decimalsOf(review)
  const isRoundedToEdge = (): boolean =>
    GRADE_EDGES.some(([, edge]) => cost > edge && Number(cost.toFixed(decimals)) === edge)
  while (isRoundedToEdge()) decimals++
  return fixed(cost, decimals)
}

export function luckText(luck: number, review: Review): string {
  return signOf(luck) + fixed(luck, decimalsOf(review))
}

/** Luck stands beside the guesses that it saved, so that it has the same sign as in the table. */
export function sumOf(review: Review): Term[] {
  const { rows, remaining, luck, perfect, cost } = review
  const isAverage = review.measure === 'average'
  const term = (sign: Term['sign'], figure: number, label: string): Term => ({
    sign,
    figure: fixed(figure, decimalsOf(review)),
    label,
  })

  const terms: Term[] = [
    { sign: '', figure: formatNumber(rows.length), label: t('coach.sum.guesses', { count: rows.length }) },
  ]
  if (remaining > 0) terms.push(term('+', remaining, t('coach.sum.remaining')))
  if (signOf(luck))
    terms.push(term(signOf(luck), luck, t(luck > 0 ? 'coach.sum.good-luck' : 'coach.sum.bad-luck')))
  else if (isAverage) terms.push(term('+', 0, t('coach.sum.no-luck')))
  return [
    ...terms,
    term('=', perfect, t(isAverage ? 'coach.sum.perfect' : 'coach.sum.par')),
    {
      sign: '+',
      figure: costText(cost, review),
      label: isAverage ? t('coach.sum.choices') : t('coach.sum.lost', { count: cost }),
    },
  ]
}

/** By the worst case, every figure is a whole number of guesses. */
function decimalsOf({ measure }: Review): number {
  return measure === 'average' ? 2 : 0
}

/** Luck that rounds to nothing has no sign. */
function signOf(luck: number): '' | '+' | '−' {
  if (Math.abs(luck) < 0.005) return ''
  return luck > 0 ? '+' : '−'
}

function fixed(figure: number, decimals: number): string {
  return formatNumber(Number(Math.abs(figure).toFixed(decimals)), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  })
}
