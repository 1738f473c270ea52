import * as v from 'valibot'
import type { Settings } from '../../shared/settings'
import type { Game } from '../engine/game'
import type { YouChooseGame } from '../engine/you-choose'
import type { GameRecord } from '../engine/record'
import { distinct, FORMAT_VERSION, isFields, isNewerFormat } from '../storage/format'
import {
  youChooseSchema,
  playerSchema,
  recordSchema,
  unfinishedSchema,
  type Player,
} from '../storage/schemas'
import { settingsFormat } from '../storage/settings-store'

export interface Backup {
  players: readonly Player[]
  records: readonly GameRecord[]
  unfinished: readonly Game[]
  youChoose: readonly YouChooseGame[]
  settings: Partial<Settings>
}

const KIND = 'hilo-backup'

const lists = v.object({
  players: v.array(playerSchema),
  records: v.array(recordSchema),
  unfinished: v.array(unfinishedSchema),
  youChoose: v.array(youChooseSchema),
})

export function makeBackup(backup: Backup): string {
  return JSON.stringify({ kind: KIND, format: FORMAT_VERSION, ...backup })
}

/** The whole backup, or the reason why none of it can be trusted. */
export function parseBackup(bytes: Uint8Array): Backup | { reason: string } {
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    return error instanceof SyntaxError
      ? { reason: 'The file is not JSON, or it is cut short.' }
      : { reason: 'The file is not UTF-8 text. If it is a backup, save it again with the encoding UTF-8.' }
  }
  if (!isFields(json) || json.kind !== KIND) return { reason: 'The file is not a HiLo backup.' }
  if (isNewerFormat(json)) return { reason: 'The backup comes from a newer HiLo. Update HiLo to restore it.' }
  if (json.format !== FORMAT_VERSION) return { reason: 'The backup does not say which format it has.' }

  const parsed = v.safeParse(lists, json, { abortEarly: true })
  if (!parsed.success) return { reason: describe(parsed.issues[0]) }
  const settings = settingsFormat.salvage(json)
  if (!settings || settings.dropped > 0) return { reason: 'The backup has a setting that is not possible.' }

  const backup = { ...parsed.output, settings: settings.value }
  const players = new Set(backup.players.map(({ id }) => id))
  for (const list of ['records', 'unfinished', 'youChoose'] as const) {
    const index = backup[list].findIndex(({ player }) => !players.has(player))
    if (index >= 0) return { reason: `Entry ${index + 1} of “${list}” belongs to no player in the backup.` }
  }
  for (const list of ['players', 'records', 'unfinished'] as const) {
    const firsts = distinct<{ id: string }>(backup[list], ({ id }) => id)
    const index = backup[list].findIndex((entry, place) => entry !== firsts[place])
    if (index >= 0) return { reason: `Entry ${index + 1} of “${list}” has the ID of an earlier entry.` }
  }
  return backup
}

function describe(issue: v.BaseIssue<unknown>): string {
  const [list, index, ...fields] = (issue.path ?? []).map(({ key }) => String(key))
  if (index === undefined) return `The backup has no list “${list}”.`

  const entry = `Entry ${Number(index) + 1} of “${list}” is not possible`
  const isOurs = ['custom', 'check', 'raw_check'].includes(issue.type)
  if (fields.length === 0) return `${entry}: ${isOurs ? issue.message : 'it has the wrong shape'}.`
  const fault = issue.input === undefined ? 'is missing' : isOurs ? issue.message : 'has a wrong value'
  return `${entry}: “${fields.join('.')}” ${fault}.`
}
