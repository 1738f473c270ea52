import type { HandlersOf } from '../../../shared/calls'
import type { COLLECT_CALLS } from '../../../shared/class-calls'
import type { Argument } from '../../../shared/contract'
import { makeSetCode } from '../../engine/codes'
import { readDropped, readPasted, readPaths, type Delivered } from './read'
import { groupBy } from '../group-by'
import type { ClassTools, GoTo } from '../tools'
import { collect, reportOn, type Refused } from './collect'
import type { ClassStore } from '../store/store'
import type { Watcher } from './watcher'

/** The ways in which hand-ins arrive. */
export function collectHandlers(
  store: ClassStore,
  watcher: Watcher,
  go: GoTo,
  tools: ClassTools,
): HandlersOf<typeof COLLECT_CALLS> {
  async function read(from: Argument<'collectHandIns'>['from']): Promise<Delivered | Refused | null> {
    if (typeof from !== 'string') return 'text' in from ? readPasted(from.text) : readDropped(from.files)
    if (from === 'clipboard') return readPasted(await tools.readClipboard())
    const paths = await tools.chooseFilesToRead(from)
    return paths.length > 0 ? readPaths(paths) : null
  }

  return {
    async collectHandIns({ into, from, opensSet }) {
      const player = tools.players.current.id
      const delivered = await read(from)
      if (!delivered || 'refusal' in delivered) return delivered
      const wants = (code: string): boolean => (into ?? code) === code
      const intake = await collect(delivered, { player, wants, isByHand: true }, store, tools.bulkCoach)
      if ('refusal' in intake) return intake

      watcher.restart()
      const taken = groupBy([...intake.added, ...intake.longer, ...intake.already], ({ set }) =>
        makeSetCode(set),
      )
      const [code] = taken.sort(([, one], [, other]) => other.length - one.length)[0] ?? []
      if (opensSet && code !== undefined && player === tools.players.current.id) go({ kind: 'set', code })
      return reportOn(intake)
    },
    async watchFolder() {
      const [folder] = await tools.chooseFilesToRead('folder')
      if (folder !== undefined) watcher.choose(folder)
    },
    stopWatching: () => watcher.choose(null),
    dismissWatchTroubles: () => watcher.dismissTroubles(),
    watchedFolder: () => watcher.view(),
  }
}
