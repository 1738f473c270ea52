import {
  MAX_HAND_IN_FILES,
  MAX_HAND_IN_GUESSES,
  MAX_HAND_IN_MEGABYTES,
  MAX_PUPILS,
} from '../../shared/class-limits'
import { t } from '../../shared/messages'
import { formatList, formatSeries } from '../../shared/messages/format'
import type { CollectResult, Names, Refusal, ResultRow, SetView } from '../../shared/views/class'
import type { StrategyKind } from '../../shared/views/coach'

interface ReportLine {
  text: string
  isProblem: boolean
}

export const STRATEGY_TONES: Record<StrategyKind, string> = {
  halves: 'accent',
  steps: 'violet',
  inside: 'gold',
  ignores: 'flame',
  'too-few': 'plain',
}

const LIMITS: Record<Refusal, number> = {
  'too-large': MAX_HAND_IN_MEGABYTES,
  'too-many-files': MAX_HAND_IN_FILES,
  'too-many-pupils': MAX_PUPILS,
}

/** Good news needs only a few names. */
const FEW_NAMES = 5

export function titleOf({ name, code }: SetView): string {
  return name ?? t('class.set.unnamed', { code })
}

export function factsOf(
  { mode, bound, chooser, games, help, sameNumbers }: SetView,
  ...more: string[]
): string {
  return [
    t('class.set.game', { game: t(`screen.${mode}`), bound }),
    ...(chooser === 'fair' ? [] : [t(`chooser.${chooser}`)]),
    t('class.set.games', { count: games }),
    t(help ? 'class.set.help' : 'class.set.noHelp'),
    ...(sameNumbers ? [t('class.set.sameNumbers')] : []),
    ...more,
  ].join(' · ')
}

export function labelOf({ name, namesake, alias }: ResultRow, hidesNames: boolean): string {
  if (hidesNames) return t('class.alias', { number: alias })
  return namesake > 1 ? t('class.namesake', { name, number: namesake }) : name
}

/** Keeps a name in another direction of writing from disturbing the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`
}

export function reportOf(result: CollectResult, hidesNames: boolean): ReportLine[] {
  if ('refusal' in result)
    return [{ text: t(`class.report.${result.refusal}`, { most: LIMITS[result.refusal] }), isProblem: true }]

  function whose(sentence: string, { count, names }: Names, most: number): string {
    const shown = hidesNames ? [] : names.slice(0, most).map(isolated)
    if (shown.length === 0) return sentence
    const list =
      shown.length < count
        ? t('app.andMore', { list: formatSeries(shown), count: count - shown.length })
        : formatList(shown)
    return t('class.report.whose', { sentence, names: list })
  }
  const linesOf = (kinds: (keyof Omit<typeof result, 'damaged'>)[], isProblem: boolean): ReportLine[] =>
    kinds
      .filter((kind) => result[kind].count > 0)
      .map((kind) => ({
        text: whose(t(`class.report.${kind}`, result[kind]), result[kind], isProblem ? Infinity : FEW_NAMES),
        isProblem,
      }))

  const lines = [
    ...linesOf(['added', 'longer', 'already'], false),
    ...result.damaged.map((group) => ({
      text: whose(
        t(`class.report.${group.cause}`, { count: group.count, most: MAX_HAND_IN_GUESSES }),
        group,
        Infinity,
      ),
      isProblem: true,
    })),
    ...linesOf(['otherSet', 'withoutHandIn', 'unreadable'], true),
  ]
  return lines.length > 0 ? lines : [{ text: t('class.report.none'), isProblem: true }]
}
