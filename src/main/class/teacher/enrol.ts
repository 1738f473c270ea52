/** Brings people onto a class's roster: from a set's hand-ins, from a list of names, or from another class. */
import { nameKey } from '../../engine/name'
import { tagOf } from '../hand-in/dealing'
import { groupBy } from '../group-by'
import type { HandIn } from '../hand-in/format'
import { tagKeyOf } from './attempts'
import { timeAfter } from './edits'
import { isSameAs, isShortFor, recognise, type Newcomer, type Recognition } from './recognise'
import type { FreshTag, Roster } from './roster'
import type { PupilTag, StoredSet } from './stored'

type Sender = FreshTag & Newcomer

/** In the order of their keys, which tells nothing of their names. New pupils are numbered in it. */
export function sendersOf(handIns: readonly HandIn[]): Sender[] {
  return groupBy(handIns, tagKeyOf)
    .map(([key, own]) => ({
      key,
      playerTag: own[0].playerTag,
      name: own.map(({ name }) => name).sort()[0] ?? own[0].name,
      isFirstAttempt: own.some(({ attempt }) => attempt === 1),
    }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
}

/** `origin` is the roster of the class that the set comes from, whose names and joins come with it. */
export function enrolSenders(
  roster: Roster,
  senders: Sender[],
  { joined }: StoredSet,
  origin?: Roster,
): void {
  const present = new Set(senders.map(({ key }) => key))
  const waiting = senders.filter(({ key }) => !roster.pupilOf(key))
  const known = new Map(
    waiting.length === 0
      ? []
      : Array.from(roster.pupils.values(), (each) => [each.id, roster.acquaintance(each, present)]),
  )
  for (let sender = waiting.shift(); sender; sender = waiting.shift()) {
    const former = origin?.pupilOf(sender.key)
    const fellows = former ? (origin?.tagsOf(former.id) ?? []) : []
    const joinedTo = fellows.map(({ key }) => roster.pupilOf(key)).find((pupil) => pupil !== undefined)
    const others = waiting.filter(({ key }) => !fellows.some((fellow) => fellow.key === key))
    const found: Recognition = joinedTo
      ? { pupil: joinedTo.id, isByName: false }
      : recognise({ ...sender, name: former?.name ?? sender.name }, others, [...known.values()])

    const { at, isApart = false } = origin?.tags.get(sender.key) ?? {}
    // The teacher has told this pupil from a namesake, who may have moved here first.
    const isDoubtful = isApart && 'isByName' in found && found.isByName
    let pupil = roster.give(sender, { ...(isDoubtful ? { mayBe: [found.pupil] } : found), isApart, at })
    if (former && !known.has(pupil.id)) {
      pupil = { ...pupil, name: former.name, editedAt: former.editedAt }
      roster.pupils.set(pupil.id, pupil)
    }
    known.set(pupil.id, roster.acquaintance(pupil, present))
  }
  applyEarlyJoins(roster, joined)
  doubtNamesakes(roster, senders)
}

function applyEarlyJoins(roster: Roster, joined: StoredSet['joined']): void {
  for (const [key, into] of Object.entries(joined).sort()) {
    const [tag, pupil] = [roster.tags.get(key), roster.pupilOf(into)]
    if (tag?.at !== 0 || !pupil) continue
    roster.tags.set(key, { ...tag, pupil: pupil.id, isByName: false, mayBe: [], at: 1 })
    const other = roster.tags.get(into)
    if (other?.at === 0) roster.tags.set(into, { ...other, isByName: false, mayBe: [], at: 1 })
  }
}

/** A pupil who was known only by name is in doubt again, once that pupil hands in the same set from elsewhere. */
function doubtNamesakes(roster: Roster, senders: Sender[]): void {
  for (const [pupil, own] of groupBy(senders, ({ key }) => roster.pupilOf(key)?.id)) {
    const isByName = ({ key }: Sender): boolean => roster.tags.get(key)?.isByName ?? false
    const [sure, ...others] = own.sort((one, other) => Number(isByName(one)) - Number(isByName(other)))
    for (const sender of others.filter((other) => isByName(other) && other.playerTag !== sure.playerTag)) {
      const at = timeAfter(roster.tags.get(sender.key)?.at, 0)
      roster.give(sender, { mayBe: pupil ? [pupil] : [], at })
    }
  }
}

/** Gives how many are new to the class. A name that is on the list twice is two pupils. */
export function enrolNames(roster: Roster, names: readonly string[], now: number): number {
  const lines = groupBy(names, nameKey)
    .flatMap(([key, same]) =>
      same.map((name, index) => ({ key: `listed ${tagOf(`${index} ${key}`)}`, name })),
    )
    .filter(({ key }) => !roster.pupilOf(key))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
  const isListed = (tags: PupilTag[]): boolean => tags.some(({ playerTag }) => playerTag === null)
  const known = Array.from(roster.pupils.values(), (pupil) => ({ pupil, ...roster.acquaintance(pupil) }))
  const before = roster.pupils.size

  for (const line of lines) {
    const free = known.filter(({ id }) => !isListed(roster.tagsOf(id)))
    const exact = free.find((each) => each.names.some((name) => isSameAs(name, line.name)))
    const alike = free.filter(
      ({ pupil }) => isShortFor(pupil.name, line.name) && !names.some((name) => isSameAs(name, pupil.name)),
    )
    const [only, second] = alike
    const isClear = only && !second && names.filter((name) => isShortFor(only.pupil.name, name)).length === 1
    const match = (exact ?? (isClear ? only : undefined))?.pupil

    const at = timeAfter(roster.tags.get(line.key)?.at, now)
    const { id } = roster.give({ ...line, playerTag: null }, { pupil: match?.id, at })
    // The teacher's spelling takes the place of a child's, but not of her own correction.
    if (match) roster.rename(match, match.editedAt.name ? match.name : line.name, now)
    else
      for (const each of alike) roster.editTags(each.id, { mayBe: [...doubtsOf(roster, each.id), id] }, now)
  }
  return roster.pupils.size - before
}

export function doubtsOf(roster: Roster, pupil: string): string[] {
  return [...new Set(roster.tagsOf(pupil).flatMap(({ mayBe }) => mayBe))]
    .filter((other) => other !== pupil)
    .sort()
}
