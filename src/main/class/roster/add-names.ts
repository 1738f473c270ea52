/** Holds a pasted list against the class: who is new, who is there already, and the decisions that add them. */
import type { ListRowStatus } from '../../../shared/views/class-results'
import type { ListRow } from '../import/class-list'
import { CONFIRMED, type Draft } from '../store/decisions'
import { confirm, gift, type RosterEdits } from './edits'
import { fitsName, isAlike } from './names'
import { matchEntries } from './recognise'
import type { Pupil } from './roster'

type Entry = NonNullable<ListRow['entry']>

export interface CheckedRow extends ListRow {
  status: ListRowStatus
  match: Pupil | undefined
}

export function checkList(rows: readonly ListRow[], pupils: readonly Pupil[]): CheckedRow[] {
  const read = rows.flatMap(({ entry, doubt }) => (entry && !doubt ? entry : []))
  const entries = read.filter(
    (entry) => read.find((other) => isRepeat(entry, other) || other === entry) === entry,
  )
  const exact = matchEntries(entries, pupils)
  // “Ada”, who has handed in, is the one entry that her name fits, unless another's fits it too.
  const unlisted = pupils.filter((pupil) => pupil.lines.length === 0 && !exact.includes(pupil))
  function shortFor({ name }: Entry): Pupil | undefined {
    const [only, second] = unlisted.filter((pupil) => fitsName(pupil.name, name))
    return only && !second && entries.filter((each) => fitsName(only.name, each.name)).length === 1
      ? only
      : undefined
  }

  function statusOf(entry: Entry, match: Pupil | undefined): ListRowStatus {
    if (!entries.includes(entry)) return 'repeated'
    if (!match)
      return [...entries, ...pupils].some((each) => each !== entry && isAlike(each.name, entry.name))
        ? 'namesake'
        : 'new'
    if (match.lines.length === 0) return 'handed-in'
    const fields = ['surname', 'studentId', 'email'] as const
    return fields.some((field) => entry[field] !== null && entry[field] !== match[field])
      ? 'updated'
      : 'known'
  }
  return rows.map(({ entry, doubt, cells }) => {
    if (!entry || doubt) return { entry, doubt, cells, status: doubt ?? 'no-name', match: undefined }
    const match = entries.includes(entry) ? (exact[entries.indexOf(entry)] ?? shortFor(entry)) : undefined
    return { entry, doubt, cells, status: statusOf(entry, match), match }
  })
}

/** Each row is the pupil that it was matched with, unless the teacher says that it `isAnother`. */
export function listing(
  edits: RosterEdits,
  rows: readonly (CheckedRow & { isAnother: boolean })[],
  isLate: boolean,
): Draft[] {
  const listed = edits.roster.pupils.filter(({ lines }) => lines.length > 0)
  return rows.flatMap(({ entry, match, isAnother }): Draft[] => {
    if (!entry) return []
    const line = {
      kind: 'pupil-listed',
      class: edits.schoolClass.id,
      pupil: edits.newId(),
      ...entry,
    } as const
    if (match && !isAnother) {
      const known = { ...line, number: match.number, isLate }
      return [known, ...confirm(match), { kind: 'pupil-joined', pupil: line.pupil, into: match.id }]
    }
    const isNamesake = match ?? matchEntries([entry], listed)[0]
    return [
      { ...line, number: 0, isLate },
      ...(isNamesake ? [edits.apart({ id: line.pupil, number: 0 })] : []),
      ...(match
        ? [edits.apart(match), ...match.work.map((work) => ({ ...gift(work, match.id), at: CONFIRMED }))]
        : []),
    ]
  })
}

/** A name that is on the list twice is two pupils, unless its ID or its email is too. */
function isRepeat(one: Entry, other: Entry): boolean {
  const [own, its] = [one, other].map(({ studentId, email }) => studentId ?? email)
  return own !== null && own === its && isAlike(one.name, other.name)
}
