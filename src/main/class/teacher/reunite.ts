/** Two computers may each have met one pupil apart: on a list at home, say, and by a hand-in at school. */
import { groupBy } from '../group-by'
import { doubtsOf } from './enrol'
import { recognise, type Newcomer } from './recognise'
import type { Register } from './register'
import type { Roster } from './roster'
import type { Pupil, StoredSet } from './stored'

/** Recognises those whom only one side knew among those whom only the other did. Which side is ours makes no difference. */
export function reunite(register: Register, ours: readonly Pupil[], theirs: readonly Pupil[]): void {
  const [ourIds, theirIds] = [new Set(ours.map(({ id }) => id)), new Set(theirs.map(({ id }) => id))]
  const strangers = [...ours, ...theirs].filter(({ id }) => ourIds.has(id) !== theirIds.has(id))
  for (const [classId, own] of groupBy(strangers, (pupil) => pupil.classId)) {
    const roster = register.roster(classId)
    const sets = register.sets.all.filter((set) => set.classId === classId)
    // A name that the teacher corrected comes last, and so is the one that stays.
    const inOrder = own
      .flatMap(({ id }) => roster.pupils.get(id) ?? [])
      .sort(
        (one, other) => (one.editedAt.name ?? 0) - (other.editedAt.name ?? 0) || (one.id < other.id ? -1 : 1),
      )
    for (const pupil of inOrder) {
      const others = inOrder.filter((other) => other !== pupil && roster.tagsOf(other.id).length > 0)
      const isFellow = ({ id }: Pupil): boolean => ourIds.has(id) === ourIds.has(pupil.id)
      settle(
        roster,
        sets,
        pupil,
        others.filter(isFellow),
        others.filter((other) => !isFellow(other)),
      )
    }
    register.tidy(roster)
  }
}

function settle(
  roster: Roster,
  sets: StoredSet[],
  pupil: Pupil,
  fellows: Pupil[],
  candidates: Pupil[],
): void {
  const [newcomer] = newcomerFor(roster, pupil)
  if (!newcomer || candidates.length === 0) return
  const keys = roster.tagsOf(pupil.id).map(({ key }) => key)
  const present = new Set(
    sets.flatMap(({ tagKeys }) => (tagKeys?.some((key) => keys.includes(key)) ? tagKeys : [])),
  )
  const found = recognise(
    newcomer,
    fellows.flatMap((fellow) => newcomerFor(roster, fellow)),
    candidates
      .filter(({ id }) => !doubtsOf(roster, id).includes(pupil.id))
      .map((each) => roster.acquaintance(each, present)),
  )
  // With no time of its own, this gives way to any edit of the teacher's.
  if ('pupil' in found) roster.editTags(pupil.id, found, 0)
  else if (found.mayBe.length > 0)
    roster.editTags(pupil.id, { mayBe: [...doubtsOf(roster, pupil.id), ...found.mayBe] }, 0)
}

/** None for a pupil who is on the teacher's list, whom others are recognised as. */
function newcomerFor(roster: Roster, { id, name }: Pupil): Newcomer[] {
  const tags = roster.tagsOf(id).map(({ playerTag }) => playerTag)
  const own = tags.filter((tag) => tag !== null)
  return own.length > 0 && own.length === tags.length
    ? [{ playerTag: Math.min(...own), name, isFirstAttempt: true }]
    : []
}
