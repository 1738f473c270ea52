/** What came of collecting, in sentences. */
import {
  MAX_HAND_IN_FILES,
  MAX_HAND_IN_GUESSES,
  MAX_HAND_IN_MEGABYTES,
  MAX_HAND_INS,
  MAX_PUPILS,
  MAX_SETS_AT_ONCE,
} from '../../../shared/class-limits'
import { t } from '../../../shared/messages'
import { formatList, formatSeries } from '../../../shared/messages/format'
import type { CollectResult, Names, CollectRefusal } from '../../../shared/views/collecting'
import { isolated } from '../words'

export interface ReportLine {
  text: string
  isProblem: boolean
}

const LIMITS: Record<CollectRefusal, number> = {
  'too-large': MAX_HAND_IN_MEGABYTES,
  'too-many-files': MAX_HAND_IN_FILES,
  'too-many-hand-ins': MAX_HAND_INS,
  'too-many-pupils': MAX_PUPILS,
  'too-many-sets': MAX_SETS_AT_ONCE,
}

/** Good news needs only a few names. */
const FEW_NAMES = 5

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
  const linesOf = (
    kinds: (keyof Omit<typeof result, 'damaged' | 'otherText'>)[],
    isProblem: boolean,
  ): ReportLine[] =>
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
    ...linesOf(['otherSet', 'otherPlayer', 'withoutHandIn', 'skipped', 'unreadable'], true),
  ]
  return lines.length > 0 ? lines : [{ text: t('class.report.none'), isProblem: true }]
}
