import type { HandlersOf } from '../../../shared/calls'
import type { ROSTER_CALLS } from '../../../shared/class-calls'
import { MAX_PUPILS } from '../../../shared/class-limits'
import { parseName } from '../../engine/name'
import type { HandIn } from '../hand-in/format'
import type { ClassTools } from '../tools'
import { tagKeyOf } from './attempts'
import { timeAfter } from './edits'
import { doubtsOf, enrolNames } from './enrol'
import { namesIn } from './name-list'
import type { Register } from './register'
import type { Roster } from './roster'
import type { Pupil, PupilTag } from './stored'

/** All that Undo needs. It is held only in memory, and only for the latest removal. */
interface Removal {
  id: string
  pupil: Pupil
  tags: PupilTag[]
  handIns: [code: string, HandIn[]][]
}

export function rosterHandlers(register: Register, tools: ClassTools): HandlersOf<typeof ROSTER_CALLS> {
  const { now } = tools
  const player = (): string => tools.players.current.id
  let latest: Removal | null = null

  function change(id: string, edit: (roster: Roster, pupil: Pupil) => void): void {
    const pupil = register.pupilOf(player(), id)
    if (!pupil) return
    const roster = register.roster(pupil.classId)
    edit(roster, pupil)
    register.tidy(roster)
  }

  return {
    addNames({ class: classId, list }) {
      const lines = register.keptBy(player()).includes(classId) ? namesIn(list) : []
      if (lines === 'crowded') return { refusal: lines }
      const names = lines.filter((name) => name !== null)
      if (names.length > MAX_PUPILS) return { refusal: 'too-many-pupils' }
      const roster = register.roster(classId)
      const added = enrolNames(roster, names, now())
      if (added > 0 && roster.pupils.size > MAX_PUPILS) return { refusal: 'too-many-pupils' }
      if (names.length > 0) register.sets.claim(classId, player())
      register.tidy(roster)
      return { added, known: names.length - added, tooLong: lines.length - names.length }
    },
    renamePupil({ pupil: id, name: text }) {
      const name = parseName(text)
      if (name !== null) change(id, (roster, pupil) => roster.rename(pupil, name, now()))
      return name !== null
    },
    joinPupils: ({ pupil, into }) =>
      change(pupil, (roster) => roster.pupils.has(into) && roster.join(pupil, into, now())),
    keepPupilApart: (pupil) =>
      change(pupil, (roster) => {
        for (const other of doubtsOf(roster, pupil)) roster.editTags(other, { isApart: true }, now())
        roster.editTags(pupil, { isApart: true, mayBe: [] }, now())
      }),
    partPupil: ({ pupil, tag: key }) =>
      change(pupil, (roster) => {
        const [tag, others] = [roster.tags.get(key), roster.tagsOf(pupil).length - 1]
        if (tag?.pupil !== pupil || tag.name === null || others === 0) return
        roster.give({ ...tag, name: tag.name }, { isApart: true, at: timeAfter(tag.at, now()) })
        roster.editTags(pupil, { isApart: true }, now())
      }),

    removePupil({ pupil: id, code }) {
      const pupil = register.pupilOf(player(), id)
      if (!pupil) return null
      const tags = register.roster(pupil.classId).tagsOf(id)
      const keys = new Set(tags.map(({ key }) => key))
      latest = { id: tools.newId(), pupil, tags, handIns: [] }
      if (code === null) change(id, (roster) => roster.unlist(id, now()))
      for (const set of register.sets.seenBy(player(), pupil.classId)) {
        if ((code ?? set.code) !== set.code || !set.tagKeys?.some((key) => keys.has(key))) continue
        const own = register.handIns.of(set.code).filter((handIn) => keys.has(tagKeyOf(handIn)))
        latest.handIns.push([set.code, own])
        register.removeRuns(
          set,
          own.map(({ runTag }) => runTag),
        )
      }
      return latest.id
    },
    undoRemoval(id) {
      if (latest?.id !== id) return
      const { pupil, tags, handIns } = latest
      latest = null
      // Adding to one set erases the tags that only a later one has, so they are given back before each.
      const giveTagsBack = (): void => {
        const roster = register.roster(pupil.classId)
        if (!roster.pupils.has(pupil.id)) roster.pupils.set(pupil.id, pupil)
        for (const tag of tags)
          roster.tags.set(tag.key, { ...tag, at: timeAfter(roster.tags.get(tag.key)?.at ?? tag.at, now()) })
        roster.save()
      }
      if (handIns.length === 0) giveTagsBack()
      for (const [code, own] of handIns) {
        const set = register.setOf(player(), code)
        if (!set) continue
        giveTagsBack()
        register.add(set, own)
      }
    },
  }
}
