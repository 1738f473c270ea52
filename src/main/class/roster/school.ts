import type { SetView } from '../../../shared/views/class'
import { makeSetCode, type CodedSet } from '../../engine/codes'
import { idFrom } from '../hand-in/dealing'
import { byKind, isSeenBy, type Decision, type Decisions, type Draft } from '../store/decisions'
import { erasureIn, type Erasure } from '../store/erasure'
import { SchoolClass } from './school-class'
import { setsIn, type ClassSet } from './sets'

type PlacedSet = ClassSet & { home: SchoolClass }
export type SetOrClass = { code: string } | { class: string }

/** Every class on this computer, as a pure function of the decisions, and what each player may see of it. */
export class School {
  readonly erasure: Erasure
  readonly decisions: Decisions
  readonly sets = new Map<string, PlacedSet>()
  /** A class with no set and no name on its list is gone. */
  readonly classes: SchoolClass[] = []

  constructor(stored: readonly Decision[]) {
    this.erasure = erasureIn(stored)
    this.decisions = byKind(this.erasure.kept)
    const sets = setsIn(this.decisions)
    for (const line of this.decisions['pupil-listed']) this.#classWith(line.class, line.player)
    // A set that came by its hand-ins alone is held against classes that have all their other sets.
    for (const set of [...sets.filter(({ move }) => move), ...sets.filter(({ move }) => !move)]) {
      const home = set.move ? this.#classWith(set.move.class, set.player) : this.#classOfSenders(set)
      home.add(set)
      this.sets.set(set.code, { ...set, home })
    }
  }

  setOf(player: string, code: string): PlacedSet | undefined {
    const set = this.sets.get(code)
    return set && isSeenBy(set, player) ? set : undefined
  }

  /** Tells the hand-ins that count as a set's work from any that a removal or a kill has left in its file. */
  isWorkIn(code: string): (handIn: { runTag: number }) => boolean {
    const runs = new Set(this.sets.get(code)?.work.map(({ run }) => run))
    return ({ runTag }) => runs.has(runTag)
  }

  viewOf(set: CodedSet): SetView {
    const code = makeSetCode(set)
    return this.sets.get(code)?.view ?? { ...set, code, name: null }
  }

  /** Undefined for a set or a class that the player does not see. */
  homeOf(player: string, of: SetOrClass): SchoolClass | undefined {
    return 'code' in of
      ? this.setOf(player, of.code)?.home
      : this.classesOf(player).find(({ id }) => id === of.class)
  }

  /** The earliest first. */
  shownBy(player: string, of: SetOrClass): ClassSet[] {
    const sets = this.homeOf(player, of)?.setsOf(player) ?? []
    return sets.filter(({ code }) => !('code' in of) || code === of.code)
  }

  /** Those that the player keeps or has a set in, with that of the latest set first. */
  classesOf(player: string): SchoolClass[] {
    const latest = (each: SchoolClass): number => each.setsOf(player).at(-1)?.madeAt ?? -1
    return this.classes
      .filter((each) => latest(each) >= 0 || (isSeenBy(each, player) && each.lines.length > 0))
      .sort((one, other) => latest(other) - latest(one) || (one.id < other.id ? -1 : 1))
  }

  /** Those of them whose pupils the player may edit. */
  keptBy(player: string): SchoolClass[] {
    return this.classesOf(player).filter((each) => isSeenBy(each, player))
  }

  get teachers(): string[] {
    return [...new Set([...this.sets.values(), ...this.classes].flatMap(({ player }) => player ?? []))]
  }

  /** The hidden numbers that are only derived so far. Once they are stored, they stay whoever comes or goes. */
  get newNumbers(): Draft[] {
    const stored = new Set(
      this.decisions['pupil-numbered'].map((each) => `${each.class} ${each.pupil} ${each.number}`),
    )
    return this.classes.flatMap(({ id, player, roster }) =>
      [...roster.numbers]
        .filter(([pupil, number]) => !stored.has(`${id} ${pupil.id} ${number}`))
        .map(([pupil, number]) => ({ kind: 'pupil-numbered', class: id, pupil: pupil.id, number, player })),
    )
  }

  #classWith(id: string, founder: string | null): SchoolClass {
    const found = this.classes.find((each) => each.id === id) ?? new SchoolClass(id, founder, this.decisions)
    if (!this.classes.includes(found)) this.classes.push(found)
    return found
  }

  #classOfSenders({ code, player, work }: ClassSet): SchoolClass {
    const [best] = this.classes
      .flatMap((home) => {
        const overlap = isSeenBy(home, player) && home.overlap(work)
        return overlap ? { home, ...overlap } : []
      })
      .sort((one, other) => other.shared - one.shared || other.byTag - one.byTag)
    return best?.home ?? this.#classWith(idFrom(`class ${code}`), player)
  }
}
