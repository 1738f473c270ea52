import type { HandlersOf } from '../../shared/calls'
import type { COLLECT_CALLS } from '../../shared/class-calls'
import { readDeliveries, type Delivery } from '../../shared/class-files'
import { excessIn } from '../../shared/class-limits'
import type { CollectResult } from '../../shared/views/class'
import { makeSetCode, type CodedSet } from '../engine/codes'
import type { World } from '../world'
import { collect, findIn, type Finds } from './collecting'
import type { HandIn } from './hand-in'
import { onDisk } from './on-disk'
import type { Register } from './register'

interface Sets {
  openSet: () => CodedSet | null
  showSet: (code: string) => void
}

/** The ways in which hand-ins arrive. */
export function collectHandlers(
  register: Register,
  { openSet, showSet }: Sets,
  world: World,
): HandlersOf<typeof COLLECT_CALLS> {
  let ofOtherSets: HandIn[] = []

  async function take(finds: Finds, set: CodedSet | null): Promise<CollectResult> {
    const { result, code, others } = await collect(finds, set && makeSetCode(set), register, world.bulkCoach)
    ofOtherSets = others
    if (!set && code !== null) showSet(code)
    return result
  }

  async function receive(deliveries: Delivery[]): Promise<CollectResult> {
    const refusal = excessIn(deliveries.map(({ text }) => ({ size: text?.length ?? 0 })))
    if (refusal) return { refusal }
    const finds = findIn(deliveries)
    return 'refusal' in finds ? finds : take(finds, openSet())
  }

  return {
    pasteHandIns: async () => receive([{ name: null, text: await world.readClipboard() }]),
    dropHandIns: receive,
    async openHandIns(kind) {
      const paths = await world.chooseFilesToRead(kind)
      if (paths.length === 0) return null
      const deliveries = await readDeliveries(paths.map(onDisk))
      return 'refusal' in deliveries ? deliveries : receive(deliveries)
    },
    collectOtherSet: () => take({ handIns: ofOtherSets, damaged: [], emptyFiles: [] }, null),
  }
}
