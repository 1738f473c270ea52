/** The ways in which hand-ins arrive. A teacher's folder is watched from when she opens Class until another player does. */
import type { HandlersOf } from '../../../shared/calls'
import type { COLLECT_CALLS } from '../../../shared/class-calls'
import type { Argument } from '../../../shared/contract'
import { makeSetCode } from '../../engine/codes'
import { chosenFolder, type ChosenFolder } from '../../storage/chosen-folders'
import { bySet, type HandIn } from '../hand-in/format'
import type { ClassTools } from '../tools'
import { collect, reportOn, type Fate } from './collect'
import { PastLimit } from './limits'
import { readFiles, readPasted, readPaths, type Delivery } from './read'
import { FolderWatch } from './watch'

const PAUSE_MS = 1000

export function collecting(tools: ClassTools): {
  handlers: HandlersOf<typeof COLLECT_CALLS>
  followPlayer: () => void
} {
  const { store, player } = tools
  const chosen = (): ChosenFolder => chosenFolder(tools.profile, `watched by ${player()}`)
  let watching: { teacher: string; watch: FolderWatch } | null = null

  function followPlayer(): void {
    const [teacher, folder] = [player(), chosen().get()]
    if (watching?.teacher === teacher && watching.watch.folder === folder) return
    watching = null
    if (folder === null) return
    const watch: FolderWatch = new FolderWatch(
      folder,
      (deliveries) => takeWatched(deliveries, teacher, watch),
      tools.onChange,
    )
    watching = { teacher, watch }
    void keepLooking(watch)
  }

  /** The pause starts when a look ends, so looks at a slow share never pile up. */
  async function keepLooking(watch: FolderWatch): Promise<void> {
    // A set that was passed over may have been taken on since.
    const isTakenOn = ({ kind, handIn }: Fate): boolean =>
      !!handIn && kind === 'otherSet' && store.school.sets.has(makeSetCode(handIn.set))
    for (const { name, troubles } of watch.seen.values())
      if (troubles.some(isTakenOn)) watch.seen.delete(name)
    await watch.look().catch(console.error)
    if (watching?.watch === watch) setTimeout(() => void keepLooking(watch), PAUSE_MS).unref()
  }

  async function takeWatched(deliveries: Delivery[], teacher: string, watch: FolderWatch): Promise<Fate[]> {
    if (watching?.watch !== watch || !tools.players.has(teacher)) return []
    const waiting = bySet(
      [...watch.seen.values()].flatMap(({ troubles }) => troubles.flatMap(({ handIn }) => handIn ?? [])),
    )
    // A school's folder holds other teachers' sets too.
    const wants = (code: string, handIns: HandIn[]): boolean =>
      store.school.sets.has(code) ||
      store.school.classesOf(teacher).length === 0 ||
      store.school
        .keptBy(teacher)
        .some((home) => home.overlap([...(waiting.get(code) ?? []), ...handIns])?.isSure)
    return collect(deliveries, { player: teacher, wants, isByHand: false }, tools).catch((error: unknown) => {
      if (error instanceof PastLimit)
        return deliveries.map(({ file }) => ({ kind: 'unreadable', name: file, file }))
      throw error
    })
  }

  async function read(from: Argument<'collectHandIns'>['from']): Promise<Delivery[] | null> {
    if (typeof from !== 'string') return 'text' in from ? readPasted(from.text) : readFiles(from.files)
    if (from === 'clipboard') return readPasted(await tools.readClipboard())
    const paths = await tools.chooseFilesToRead(from)
    return paths.length > 0 ? readPaths(paths) : null
  }

  const handlers: HandlersOf<typeof COLLECT_CALLS> = {
    async collectHandIns({ into, from, opensSet }) {
      const policy = { player: player(), wants: (code: string) => (into ?? code) === code, isByHand: true }
      try {
        const deliveries = await read(from)
        if (!deliveries) return null
        const fates = await collect(deliveries, policy, tools)
        const taken = fates.flatMap(
          ({ kind, handIn }) => (['added', 'longer', 'already'].includes(kind) && handIn) || [],
        )
        const [code] = [...bySet(taken)].sort(([, one], [, other]) => other.length - one.length)[0] ?? []
        if (opensSet && code !== undefined && policy.player === player()) tools.go({ kind: 'set', code })
        return reportOn(fates)
      } catch (error) {
        if (error instanceof PastLimit) return { refusal: error.refusal }
        throw error
      }
    },
    async watchFolder() {
      const [folder] = await tools.chooseFilesToRead('folder')
      if (folder !== undefined) chosen().set(folder)
      followPlayer()
    },
    stopWatching() {
      chosen().set(null)
      followPlayer()
    },
    dismissWatchTroubles() {
      for (const file of watching?.watch.seen.values() ?? []) file.isDismissed = true
    },
    watchedFolder() {
      if (watching?.teacher !== player()) return null
      const { folder, isReachable, troubles } = watching.watch
      return { folder, isReachable, troubles: troubles.length > 0 ? reportOn(troubles) : null }
    },
  }
  return { handlers, followPlayer }
}
