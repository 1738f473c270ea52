/** Collects from a teacher's watched folder, from when she opens Class until another player does. */
import type { WatchView } from '../../../shared/views/collecting'
import { makeSetCode } from '../../engine/codes'
import { chosenFolder, type ChosenFolder } from '../../storage/chosen-folders'
import { tellsOf, type Delivered } from './read'
import { watchFolder } from './watch'
import type { HandIn } from '../hand-in/format'
import type { ClassTools } from '../tools'
import { collect, emptyIntake, reportOn, type Intake } from './collect'
import { areFrom } from '../roster/classes'
import type { ClassStore } from '../store/store'

interface Watch {
  player: string
  folder: string
  isReachable: boolean
  troubles: Intake
  stop: () => void
}

export class Watcher {
  #watch: Watch | null = null

  constructor(
    private readonly store: ClassStore,
    private readonly tools: ClassTools,
  ) {}

  choose(folder: string | null): void {
    this.#chosen.set(folder)
    this.follow()
  }

  /** Starts or stops, to suit the player who is playing now. */
  follow(): void {
    const [player, folder] = [this.tools.players.current.id, this.#chosen.get()]
    if (this.#watch?.player === player && this.#watch.folder === folder) return
    this.#watch?.stop()
    this.#watch = folder === null ? null : this.#start(player, folder)
  }

  view(): WatchView | null {
    if (this.#watch?.player !== this.tools.players.current.id) return null
    const { folder, isReachable, troubles } = this.#watch
    const isWell = troubles.otherSet.length + troubles.damaged.length + troubles.unreadable.length === 0
    return { folder, isReachable, troubles: isWell ? null : reportOn(troubles) }
  }

  dismissTroubles(): void {
    if (this.#watch) this.#watch.troubles = emptyIntake()
  }

  /** Looks at the whole folder again, if a set that it passed over has been taken on since. */
  restart(): void {
    if (!this.#watch?.troubles.otherSet.some(({ set }) => this.store.school.sets.has(makeSetCode(set))))
      return
    this.#watch.stop()
    this.#watch = this.#start(this.#watch.player, this.#watch.folder)
  }

  get #chosen(): ChosenFolder {
    return chosenFolder(this.tools.profile, `watched by ${this.tools.players.current.id}`)
  }

  #start(player: string, folder: string): Watch {
    const watch: Watch = {
      player,
      folder,
      isReachable: true,
      troubles: emptyIntake(),
      stop: watchFolder(folder, {
        onDelivered: (delivered) => this.#take(watch, delivered),
        onReachable: (isReachable) => {
          watch.isReachable = isReachable
          this.tools.onChange()
        },
      }),
    }
    return watch
  }

  async #take(watch: Watch, delivered: Delivered): Promise<void> {
    const { store, tools } = this
    const { player, troubles } = watch
    if (!tools.players.has(player)) return watch.stop()
    // A school's folder holds other teachers' sets too.
    function wants(code: string, handIns: HandIn[]): boolean {
      if (store.school.sets.has(code) || store.school.classesOf(player).length === 0) return true
      const waiting = troubles.otherSet.filter(({ set }) => makeSetCode(set) === code)
      return areFrom([...waiting, ...handIns], store.school.keptBy(player))
    }

    const intake = await collect(delivered, { player, wants, isByHand: false }, store, tools.bulkCoach)
    if ('refusal' in intake) troubles.unreadable.push(...delivered.texts.flatMap(({ name }) => name ?? []))
    else {
      // A file that was first seen half written is whole by now.
      const mended = new Set([...intake.added, ...intake.longer, ...delivered.texts].map(({ name }) => name))
      troubles.damaged = [...troubles.damaged.filter(({ name }) => !mended.has(name)), ...intake.damaged]
      troubles.unreadable = [
        ...troubles.unreadable.filter((name) => !tellsOf(delivered, name)),
        ...intake.unreadable,
      ]
      troubles.otherSet.push(...intake.otherSet)
    }
    this.restart()
    tools.onChange()
  }
}
