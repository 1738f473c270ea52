/** The words that the screens of Class, its spreadsheet and its PDF have in common. */
import { STARS_IN_CHAPTER } from './class-limits'
import { t } from './messages'
import type { Guidance, SetView } from './views/class'
import type {
  Absence,
  ClassLabel,
  Headcount,
  ListRowStatus,
  ProgressCell,
  ProgressRow,
  PupilStanding,
} from './views/class-results'

export function titleOf({ name, code }: SetView): string {
  return name ?? t('class.set.unnamed', { code })
}

export function classTitleOf({ name }: ClassLabel): string {
  return name ?? t('class.unnamed')
}

/** Its sentences account for every pupil. `before` is how the class stood in the set that this one is compared with. */
export function headlineOf(now: Headcount, before?: Headcount): string[] {
  const pupils = Object.values(now).reduce((sum, each) => sum + each)
  const values = { count: now['got-it'], pupils, before: before?.['got-it'] ?? 0 }
  const change = values.count > values.before ? 'up' : values.count < values.before ? 'down' : 'same'
  const others = { ...now, help: now.nearly + now['not-yet'] }
  return [
    t(before ? `class.headline.${change}` : 'class.headline.gotIt', values),
    ...(['help', 'missing', 'waiting', 'unclear'] as const)
      .filter((kind) => others[kind] > 0)
      .map((kind) => t(`class.headline.${kind}`, { count: others[kind] })),
  ]
}

export function standingOf(cell: ProgressCell | Absence): PupilStanding | Absence {
  return typeof cell === 'string' ? cell : (cell.attainment ?? 'unclear')
}

/** Whether a row of a pasted class list starts out ticked. */
export function isProposed(status: ListRowStatus): boolean {
  return ['new', 'namesake', 'handed-in', 'updated'].includes(status)
}

/** A set with games shows its mark. Homework shows how far the pupil got. */
export function progressText({ games, lessons, chapters }: SetView, cell: ProgressCell | Absence): string {
  if (typeof cell === 'string' || games > 0) return t(`class.standing.${standingOf(cell)}`)
  return [
    ...(lessons.length > 0
      ? [t('class.lessonsDone', { count: cell.lessonsDone, lessons: lessons.length })]
      : []),
    ...(chapters.length > 0 ? [starsText(cell.stars, chapters.length)] : []),
  ].join(' · ')
}

export function starsText(count: number, chapters = 1): string {
  return t('class.starsWon', { count, stars: chapters * STARS_IN_CHAPTER })
}

/** One sentence, to the pupil. */
export function feedbackOf(guidance: Guidance): string {
  if ('lesson' in guidance)
    return t(`class.feedback.${guidance.kind}`, { lesson: t(`learn.${guidance.lesson}.title`) })
  if ('chapter' in guidance)
    return t('class.feedback.more-stars', { chapter: t(`puzzles.${guidance.chapter}.name`) })
  return t(`class.feedback.${guidance.kind}`)
}

/** A few words, to the teacher. Empty for a pupil who needs nothing. */
export function nextStepOf({ standing, guidance }: Pick<ProgressRow, 'standing' | 'guidance'>): string {
  if (!guidance) return standing === 'missing' ? t('class.next.missing') : ''
  if ('lesson' in guidance) return t('learn.link', { title: t(`learn.${guidance.lesson}.title`) })
  if ('chapter' in guidance)
    return t('class.next.chapter', { chapter: t(`puzzles.${guidance.chapter}.name`) })
  return guidance.kind === 'play-on' ? t('class.next.play-on') : ''
}
