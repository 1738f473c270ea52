import type { HandlersOf } from '../../../shared/calls'
import type { ROSTER_CALLS } from '../../../shared/class-calls'
import { MAX_PUPILS } from '../../../shared/class-limits'
import { isProposed } from '../../../shared/class-words'
import type { Argument } from '../../../shared/contract'
import type { ListPreview } from '../../../shared/views/class-results'
import { parseName } from '../../engine/name'
import type { Draft } from '../store/decisions'
import type { ClassTools } from '../tools'
import { checkList, listing, type CheckedRow } from './add-names'
import { confirm, give, giveToNewPupil, join, keep, removal, remove, rename, separate } from './edits'
import type { Pupil } from './pupil'
import type { SchoolClass } from './school-class'

type ReadList = Omit<ListPreview, 'rows'> & { home: SchoolClass; rows: CheckedRow[] }

/** The teacher's actions on her pupils. Each gives the ID to undo it by, or null if it came to nothing. */
export function pupilHandlers({ store, player, newId }: ClassTools): HandlersOf<typeof ROSTER_CALLS> {
  const kept = (id: string | undefined): SchoolClass | undefined =>
    store.school.keptBy(player()).find((each) => each.id === id)

  function edit(
    who: { class: string; pupil: string },
    draftsFor: (pupil: Pupil, home: SchoolClass) => Draft[],
  ): string | null {
    const home = kept(who.class)
    const pupil = home?.roster.pupils.find(({ id }) => id === who.pupil)
    return home && pupil ? store.decide(home.player, draftsFor(pupil, home)) : null
  }

  async function read({ class: classId, list, columns }: Argument<'previewNames'>): Promise<ReadList | null> {
    const table = (await import('../import/class-list')).readClassList(list, columns)
    const home = kept(classId)
    if (!home || !table) return null
    const isLate = home.sets.some(({ work }) => work.length > 0) ? home.lines.length > 0 : null
    return { home, isLate, columns: table.columns, rows: checkList(table.rows, home.roster.pupils) }
  }

  return {
    async previewNames(request) {
      const list = await read(request)
      if (!list) return null
      const rows = list.rows.map(({ cells, status, entry, match }) => {
        return { cells, status, name: entry?.name ?? null, match: match?.name ?? null }
      })
      return { columns: list.columns, isLate: list.isLate, rows }
    },
    async addNames({ flipped, others, isLate, ...request }) {
      const list = await read(request)
      if (!list) return 'too-many-pupils'
      const { home, rows } = list
      const common = { kind: 'pupil-listed', class: home.id, isLate: isLate ?? list.isLate ?? false } as const
      const tally = { added: 0, known: 0, leftOut: 0 }
      const drafts = rows.flatMap(({ entry, status, match }, index) => {
        const isTicked = isProposed(status) !== flipped.includes(index)
        if (!entry || !isTicked) {
          tally[status === 'known' ? 'known' : 'leftOut']++
          return []
        }
        const isAnother = !match || status === 'known' || others.includes(index)
        tally[isAnother ? 'added' : 'known']++
        return listing(home, { ...common, ...entry, pupil: newId() }, match, isAnother)
      })
      if (tally.added > 0 && home.roster.pupils.length + tally.added > MAX_PUPILS) return 'too-many-pupils'
      return { ...tally, undo: drafts.length > 0 ? store.decide(player(), [...drafts, ...keep(home)]) : null }
    },

    renamePupil({ name: text, ...who }) {
      const name = parseName(text)
      if (name !== null) edit(who, (pupil, home) => rename(home, pupil, name))
      return name !== null
    },
    joinPupils: ({ into, ...who }) =>
      edit(who, (pupil, { roster }) => {
        const other = roster.pupils.find(({ id }) => id === into)
        return other && other !== pupil ? join(pupil, other) : []
      }),
    separatePupil: ({ alias, ...who }) => edit(who, (pupil, home) => separate(home, pupil, alias)),
    excusePupil: ({ code, isExcused, ...who }) =>
      edit(who, (pupil) => [
        ...confirm(pupil),
        { kind: 'pupil-excused', set: code, pupil: pupil.id, isExcused },
      ]),
    giveWork({ code, run, to }) {
      const set = store.school.setOf(player(), code)
      const [home, work] = [kept(set?.home.id), set?.work.find((each) => each.run === run)]
      if (!home || !work) return null
      if (to === null) return store.decide(home.player, giveToNewPupil(home, work, newId()))
      return edit({ class: home.id, pupil: to }, (pupil) => give(home, work, pupil))
    },
    removePupil: ({ code, ...who }) =>
      edit(who, (pupil) =>
        code === null
          ? remove(pupil, store.school.decisions['work-added'])
          : pupil.work.filter(({ set }) => set === code).map(removal),
      ),
    undoInClass: (id) => store.undo(id),
  }
}
