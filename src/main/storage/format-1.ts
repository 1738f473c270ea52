/** Format 1 as it was released, and the pure functions that bring it up to date. */
import * as v from 'valibot'
import { MODE_FACTS } from '../../shared/modes'
import { OUTCOMES, type Mode, type Turn } from '../../shared/vocabulary'
import { flawInRecord, flawInUnfinished } from '../engine/flaws'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { replyTo } from '../engine/rules'
import { date, grades, id, name, positive, skill, time, turns, withoutFlaw } from './fields'
import { valuesFormat, type Format } from './format'
import { newPlayer, type Player } from './player'
import { PREFERENCE_SCHEMAS, SETTING_SCHEMAS, type StoredSettings } from './settings-store'

const game = v.object({
  id,
  player: id,
  mode: v.picklist(['hilo', 'higher-lower', 'hot-cold']),
  bound: positive,
  origin: v.variant('kind', [
    v.object({ kind: v.literal('ordinary') }),
    v.object({ kind: v.literal('devious') }),
    v.object({ kind: v.literal('daily'), date }),
    v.object({ kind: v.literal('code'), help: v.boolean() }),
  ]),
  hinted: v.boolean(),
  startedAt: time,
})

type OldGame = v.InferOutput<typeof game>

export const oldRecord = withoutFlaw<GameRecord>(
  v.pipe(
    v.object({
      ...game.entries,
      secret: positive,
      guesses: v.array(positive),
      outcome: v.picklist(OUTCOMES),
      endedAt: time,
      marks: v.nullable(v.object({ skill, grades })),
    }),
    v.transform((old) => ({
      ...upgradeGame(old),
      secret: old.secret,
      turns: truthfulTurns(old),
      outcome: old.outcome,
      endedAt: old.endedAt,
      marks: old.marks && { grading: 1, ...old.marks },
    })),
  ),
  flawInRecord,
)

export const oldUnfinished = withoutFlaw<Game>(
  v.pipe(
    v.object({
      ...game.entries,
      secret: v.nullable(positive),
      turns,
      gaveUp: v.literal(false),
      greeted: v.optional(name),
    }),
    v.transform((old) => ({
      ...upgradeGame(old),
      secret: old.secret,
      turns: old.turns,
      gaveUp: false,
      ...(old.greeted === undefined ? {} : { greeted: old.greeted }),
    })),
  ),
  flawInUnfinished,
)

export const oldPlayer: v.GenericSchema<unknown, Player> = v.pipe(
  v.object({ id, name: v.nullable(name) }),
  v.transform(({ id, name }) => newPlayer(id, name)),
)

type OldSettings = Omit<StoredSettings, 'hiloChooser' | 'hotColdChooser'> & {
  hiloDevious: boolean
  hotColdDevious: boolean
}

export const oldSettings: Format<Partial<OldSettings>> = valuesFormat<OldSettings>('settings', {
  ...PREFERENCE_SCHEMAS,
  ...SETTING_SCHEMAS,
  hiloDevious: v.boolean(),
  hotColdDevious: v.boolean(),
})

/** Everybody shared these. There was no sound, and only English. */
export function upgradeSettings({
  hiloDevious,
  hotColdDevious,
  ...others
}: Partial<OldSettings>): Partial<StoredSettings> {
  return {
    ...others,
    ...(hiloDevious && { hiloChooser: 'devious' }),
    ...(hotColdDevious && { hotColdChooser: 'devious' }),
    sound: false,
    language: 'en',
  }
}

export function truthfulTurns({
  mode,
  secret,
  guesses,
}: {
  mode: Mode
  secret: number
  guesses: number[]
}): Turn[] {
  return guesses.map((guess) => ({ guess, reply: replyTo(MODE_FACTS[mode].rules, guess, secret) }))
}

/** When a hint was taken was not kept, so it counts as taken at the start. */
function upgradeGame({
  id,
  player,
  mode,
  bound,
  origin,
  hinted,
  startedAt,
}: OldGame): Omit<Game, 'secret' | 'turns' | 'gaveUp'> {
  const chooser = origin.kind === 'devious' ? 'devious' : 'fair'
  return {
    id,
    player,
    mode,
    bound,
    chooser,
    source: sourceOf(origin),
    lieAt: null,
    firstHint: hinted ? 0 : null,
    startedAt,
  }
}

function sourceOf(origin: OldGame['origin']): Game['source'] {
  if (origin.kind === 'daily') return { ...origin, late: false, utcOffset: null }
  return origin.kind === 'code' ? { ...origin, seen: false } : { kind: 'ordinary' }
}
