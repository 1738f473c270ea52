import type { HandlersOf } from '../../../shared/calls'
import type { ROSTER_CALLS } from '../../../shared/class-calls'
import { MAX_PUPILS } from '../../../shared/class-limits'
import { isProposed } from '../../../shared/class-words'
import type { Argument } from '../../../shared/contract'
import type { ListPreview } from '../../../shared/views/class-results'
import { parseName } from '../../engine/name'
import type { Draft } from '../store/decisions'
import type { ClassStore } from '../store/store'
import type { ClassTools } from '../tools'
import { checkList, listing, type CheckedRow } from './add-names'
import { completed, keeping, removal, RosterEdits } from './edits'
import type { Pupil } from './roster'

interface ReadList extends Pick<ListPreview, 'columns' | 'isLate'> {
  edits: RosterEdits
  rows: CheckedRow[]
}

/** The teacher's actions on her pupils. Each gives the ID to undo it by, or null if it came to nothing. */
export function rosterHandlers(store: ClassStore, tools: ClassTools): HandlersOf<typeof ROSTER_CALLS> {
  const player = (): string => tools.players.current.id

  function editsOf(classId: string | undefined): RosterEdits | undefined {
    const kept = store.school.keptBy(player()).find(({ id }) => id === classId)
    return kept && new RosterEdits(store.school, kept, tools.newId)
  }

  function decide({ schoolClass }: RosterEdits, drafts: Draft[], owner = schoolClass.player): string | null {
    return store.decide(completed(store.school, schoolClass, drafts, store.stamper(owner)))
  }

  function edit(
    who: { class: string; pupil: string },
    draftsFor: (edits: RosterEdits, pupil: Pupil) => Draft[],
  ): string | null {
    const edits = editsOf(who.class)
    const pupil = edits?.pupil(who.pupil)
    return edits && pupil ? decide(edits, draftsFor(edits, pupil)) : null
  }

  async function read({ class: classId, list, columns }: Argument<'previewNames'>): Promise<ReadList | null> {
    const { readClassList } = await import('../import/class-list')
    const edits = editsOf(classId)
    const table = readClassList(list, columns)
    if (!edits || !table) return null
    const hasWork = edits.schoolClass.sets.some(({ work }) => work.length > 0)
    const isLate = hasWork ? edits.schoolClass.listed.length > 0 : null
    return { edits, isLate, columns: table.columns, rows: checkList(table.rows, edits.roster.pupils) }
  }

  return {
    async previewNames(request) {
      const list = await read(request)
      if (!list) return null
      const rows = list.rows.map(({ cells, status, entry, match }) => ({
        cells,
        status,
        name: entry?.name ?? null,
        match: match?.name ?? null,
      }))
      return { columns: list.columns, isLate: list.isLate, rows }
    },
    async addNames({ flipped, others, isLate, ...request }) {
      const list = await read(request)
      if (!list) return 'too-many-pupils'
      const { edits } = list
      const ticked = list.rows
        .map((row, index) => ({
          ...row,
          isAnother: !row.match || row.status === 'known' || others.includes(index),
        }))
        .filter(({ entry, status }, index) => entry && isProposed(status) !== flipped.includes(index))
      const added = ticked.filter(({ isAnother }) => isAnother).length
      if (added > 0 && edits.roster.pupils.length + added > MAX_PUPILS) return 'too-many-pupils'
      const known =
        ticked.length -
        added +
        list.rows.filter((row, index) => row.status === 'known' && !flipped.includes(index)).length
      const drafts = listing(edits, ticked, isLate ?? list.isLate ?? false)
      const undo =
        drafts.length > 0 ? decide(edits, [...drafts, ...keeping(edits.schoolClass)], player()) : null
      return { added, known, leftOut: list.rows.length - added - known, undo }
    },

    renamePupil({ name: text, ...who }) {
      const name = parseName(text)
      if (name !== null) edit(who, (edits, pupil) => edits.rename(pupil, name))
      return name !== null
    },
    joinPupils: ({ into, ...who }) =>
      edit(who, (edits, pupil) => {
        const other = edits.pupil(into)
        return other && other !== pupil ? edits.join(pupil, other) : []
      }),
    separatePupil: ({ alias, ...who }) => edit(who, (edits, pupil) => edits.separate(pupil, alias)),
    excusePupil: ({ code, isExcused, ...who }) =>
      edit(who, (edits, pupil) =>
        store.school.setOf(player(), code) ? edits.excuse(pupil, code, isExcused) : [],
      ),
    giveWork({ code, run, to }) {
      const set = store.school.setOf(player(), code)
      const [edits, work] = [editsOf(set?.classId), set?.work.find((each) => each.run === run)]
      const pupil = to === null ? null : edits?.pupil(to)
      return edits && work && pupil !== undefined ? decide(edits, edits.give(work, pupil)) : null
    },
    removePupil: ({ code, ...who }) =>
      edit(who, (edits, pupil) =>
        code === null ? edits.remove(pupil) : pupil.work.filter(({ set }) => set === code).map(removal),
      ),
    undoInClass: (id) => store.undo(id),
  }
}
