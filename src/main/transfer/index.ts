import type { HandlersOf } from '../../shared/calls'
import type { TRANSFER_CALLS } from '../../shared/data-calls'
import { otherFolders, type OtherFolder } from '../storage/other-folders'
import type { Backup } from './backup'
import type { TransferParts } from './parts'

export type { ClassLists } from './parts'
export { inFileName, save } from './save'
export { makeWorkbook, playColumns, sheetOf, type Column } from './workbook'

/** Takes in the other folders now, and again whenever an unreadable file is read. Settles after the first time. */
export function followOtherFolders(parts: TransferParts): Promise<void> {
  const { profile, players } = parts
  async function takeInAll(folders: OtherFolder[]): Promise<void> {
    if (folders.length > 0) await (await import('./take-in')).takeIn(folders, parts)
    players.repair()
  }
  let running = takeInAll(profile.others)
  profile.disk.onCaughtUp(() => void (running = running.then(() => takeInAll(otherFolders(profile.disk)))))
  return running
}

/** Exports, backups and restores. Their code is loaded only when one is asked for. */
export function transferHandlers(parts: TransferParts): HandlersOf<typeof TRANSFER_CALLS> {
  /** The backup whose restore waits for answers about namesakes. */
  let waiting: Backup | null = null

  return {
    exportCsv: async (whose) => (await import('./export')).exportGames(parts, whose, 'csv'),
    exportExcel: async () => (await import('./export')).exportGames(parts, 'everyone', 'xlsx'),
    backUp: async () => (await import('./export')).backUp(parts),

    async restore() {
      const { chooseBackup, namesakesIn, restore } = await import('./restore')
      const backup = await chooseBackup(parts)
      if ('kind' in backup) return backup
      const namesakes = await namesakesIn(backup, parts)
      waiting = namesakes.length > 0 ? backup : null
      return waiting ? { kind: 'namesakes', namesakes } : restore(backup, [], parts)
    },

    async answerRestore(samePeople) {
      const backup = waiting
      waiting = null
      if (!backup || !samePeople) return { kind: 'cancelled' }
      return (await import('./restore')).restore(backup, samePeople, parts)
    },
  }
}
