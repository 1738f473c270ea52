import * as v from 'valibot'
import { CONTRACT, type Argument, type CallName, type Response } from '../../shared/contract'
import type { AppView } from '../../shared/views/app'
import { positionAfter } from '../engine/position'
import { RULES_OF_MODE } from '../engine/rules'
import type { Profile } from '../storage/profile'
import { appView } from './app-view'
import { Archive } from './archive'
import { receiveCode } from './codes'
import type { Context, World } from './context'
import { createHandlers } from './handlers'
import { reviewOf } from './reviews'
import { Roster } from './roster'

/** Ties a player's actions to the engine, the coach and storage. It knows nothing of Electron. */
export interface Service {
  /** Throws, having changed nothing, if the argument does not fit the contract. */
  call: <Name extends CallName>(name: Name, argument: Argument<Name>) => Promise<Response<Name>>
  view: () => Promise<AppView>
  receiveCode: (text: string) => void
  /** Housekeeping that the first screen does not wait for. */
  tidyUp: () => Promise<void>
}

export function createService(profile: Profile, world: World): Service {
  const context: Context = {
    ...world,
    ...profile,
    roster: new Roster(profile, world.newId),
    archive: new Archive(profile, (game) => reviewOf(world.coach, game)),
    tables: new Map(),
    practice: null,
    dailyChoice: null,
    code: null,
  }
  const handlers = createHandlers(context)
  let revision = 0
  let warmedFor: string | undefined

  async function view(): Promise<AppView> {
    const current = await appView(context, ++revision)
    const game = current.screen.kind === 'play' ? current.screen.game : null
    if (game?.coached && game.id !== warmedFor) {
      warmedFor = game.id
      world.coach('warmUp', positionAfter(RULES_OF_MODE[game.mode], game.bound)).catch(console.error)
    }
    return current
  }

  return {
    view,
    async call(name, argument) {
      v.assert(CONTRACT[name].argument, argument)
      const player = context.roster.current.id
      const result = await handlers[name](argument)
      // A retry and a question about a code are for the player who opened them.
      if (context.roster.current.id !== player) context.practice = context.code = null
      return { result, view: CONTRACT[name].kind === 'action' ? await view() : null }
    },
    receiveCode: (text) => receiveCode(context, text),
    async tidyUp() {
      await context.history.check()
      await context.archive.fileWaiting()
      context.roster.adopt(context.archive.owners())
    },
  }
}
