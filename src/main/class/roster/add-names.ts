/** Holds a pasted list against the class: who is new, who is there already, and the decisions that add them. */
import type { ListRowStatus } from '../../../shared/views/class-results'
import type { ListRow } from '../import/class-list'
import type { Draft } from '../store/decisions'
import { confirm, gift, link, separation } from './edits'
import { fitsName, isAlike } from './names'
import type { ListEntry, Pupil } from './pupil'
import { matchEntries } from './recognise'
import type { SchoolClass } from './school-class'

export interface CheckedRow extends ListRow {
  status: ListRowStatus
  match?: Pupil
}

export function checkList(rows: readonly ListRow[], pupils: readonly Pupil[]): CheckedRow[] {
  const read = rows.flatMap(({ entry, doubt }) => (entry && !doubt ? entry : []))
  const entries = read.filter((entry, index) => !read.slice(0, index).some((other) => isRepeat(entry, other)))
  const exact = matchEntries(entries, pupils)
  const matched = new Set(exact.values())
  const unlisted = pupils.filter((pupil) => pupil.lines.length === 0 && !matched.has(pupil))

  /** “Ada”, who has handed in, is the one entry that her name fits, unless another's fits it too. */
  function shortFor({ name }: ListEntry): Pupil | undefined {
    const [only, second] = unlisted.filter((pupil) => fitsName(pupil.name, name))
    const isClear = only && !second && entries.filter((each) => fitsName(only.name, each.name)).length === 1
    return isClear ? only : undefined
  }

  function statusOf(entry: ListEntry, match: Pupil | undefined): ListRowStatus {
    const isNamesake = (other: ListEntry): boolean => other !== entry && isAlike(other.name, entry.name)
    if (!match) return [...entries, ...pupils].some(isNamesake) ? 'namesake' : 'new'
    if (match.lines.length === 0) return 'handed-in'
    const fields = ['surname', 'studentId', 'email'] as const
    return fields.some((field) => entry[field] && entry[field] !== match[field]) ? 'updated' : 'known'
  }

  return rows.map((row) => {
    if (!row.entry || row.doubt) return { ...row, status: row.doubt ?? 'no-name' }
    if (!entries.includes(row.entry)) return { ...row, status: 'repeated' }
    const match = exact.get(row.entry) ?? shortFor(row.entry)
    return { ...row, status: statusOf(row.entry, match), match }
  })
}

/** A new line is the pupil that its row was matched with, unless the teacher says that it `isAnother`. */
export function listing(
  home: SchoolClass,
  line: Draft<'pupil-listed'>,
  match: Pupil | undefined,
  isAnother: boolean,
): Draft[] {
  if (match && !isAnother) return [line, ...confirm(match), link(line.pupil, match.id)]
  if (match) {
    const work = match.work.map((each) => gift(each, match.id))
    return [line, separation(home, line.pupil), separation(home, match.id), ...confirm(match), ...work]
  }
  const listed = home.roster.pupils.filter(({ lines }) => lines.length > 0)
  return matchEntries([line], listed).size > 0 ? [line, separation(home, line.pupil)] : [line]
}

/** A name that is on the list twice is two pupils, unless its ID or its email is too. */
function isRepeat(one: ListEntry, other: ListEntry): boolean {
  const own = one.studentId ?? one.email
  return own !== null && own === (other.studentId ?? other.email) && isAlike(one.name, other.name)
}
