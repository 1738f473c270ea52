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
import type { CollectRefusal, CollectResult, Damage, Names } from '../../../shared/views/collecting'
import { someOf } from '../words'

interface ReportLine {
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

const GOOD_NEWS = ['added', 'longer', 'already'] as const
const PROBLEMS = ['otherSet', 'otherPlayer', 'withoutHandIn', 'skipped', 'unreadable'] as const
type Kind = (typeof GOOD_NEWS | typeof PROBLEMS)[number]

/** Good news needs only a few names. */
const FEW_NAMES = 5

export function reportOf(result: CollectResult, hidesNames: boolean): ReportLine[] {
  if ('refusal' in result)
    return [{ text: t(`class.report.${result.refusal}`, { most: LIMITS[result.refusal] }), isProblem: true }]

  function lineOf(kind: Kind | Damage['cause'], { count, names }: Names, isProblem: boolean): ReportLine[] {
    if (count === 0) return []
    const sentence = t(`class.report.${kind}`, { count, most: MAX_HAND_IN_GUESSES })
    if (hidesNames || names.length === 0) return [{ text: sentence, isProblem }]
    const list = someOf(names, isProblem ? Infinity : FEW_NAMES, count)
    return [{ text: t('class.report.whose', { sentence, names: list }), isProblem }]
  }

  const lines = [
    ...GOOD_NEWS.flatMap((kind) => lineOf(kind, result[kind], false)),
    ...result.damaged.flatMap((group) => lineOf(group.cause, group, true)),
    ...PROBLEMS.flatMap((kind) => lineOf(kind, result[kind], true)),
  ]
  return lines.length > 0 ? lines : [{ text: t('class.report.none'), isProblem: true }]
}
