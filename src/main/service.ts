import * as v from 'valibot'
import { CONTRACT, type Argument, type CallName, type Response } from '../shared/contract'
import { SETTINGS_CALLS } from '../shared/settings-calls'
import type { AppView } from '../shared/views/app'
import { createFeatures } from './features'
import type { Profile } from './storage/profile'
import type { World } from './world'

/** Answers the window's calls. It knows nothing of Electron. */
export interface Service {
  /** Throws, having changed nothing, if the argument does not fit the contract. */
  call: <Name extends CallName>(name: Name, argument: Argument<Name>) => Promise<Response<Name>>
  /** Readies the screen, which may mean dealing its game, and gives the view. */
  refresh: () => Promise<AppView>
  receiveCode: (text: string) => Promise<void>
  /** Housekeeping that the first screen does not wait for. */
  tidyUp: () => Promise<void>
  close: () => void
}

export function createService(profile: Profile, world: World): Service {
  const { players, play, handlers, screenView, markGames } = createFeatures(profile, world)
  let revision = 0
  let isReady = false
  const ready = profile.ready.then(() => {
    for (const { id } of players.views) play.reload(id)
    isReady = true
    world.onChange()
  })

  async function view(): Promise<AppView> {
    // Everything is read before the one wait, so that the view shows a single moment.
    const screen = isReady ? screenView() : ({ kind: 'starting' } as const)
    return {
      revision: ++revision,
      settings: { ...profile.settings.current, ...players.preferences },
      language: world.language(profile.settings.current.language),
      player: players.current,
      players: players.views,
      notices: profile.disk.notices,
      codePrompt: play.codePrompt(),
      screen: await screen,
    }
  }

  function refresh(): Promise<AppView> {
    if (isReady) play.prepare()
    return view()
  }

  return {
    refresh,
    async call(name, argument) {
      v.assert(CONTRACT[name].argument, argument)
      if (name !== 'view') await ready
      if (isPlaying(name)) players.stay()
      const player = players.current.id
      const result = await handlers[name](argument)
      if (players.current.id !== player) play.leavePlayer()
      if (CONTRACT[name].kind === 'query') return { result, view: null }
      try {
        return { result, view: await refresh() }
      } catch (error) {
        console.error(error)
        return { result, view: 'failed' }
      }
    },
    receiveCode: (text) => ready.then(() => play.receiveCode(text)),
    async tidyUp() {
      await ready
      await profile.tidyUp()
      await markGames()
    },
    close() {
      play.leaveScreen()
      profile.close()
    },
  }
}

function isPlaying(name: CallName): boolean {
  const isLookingRound = name === 'view' || name === 'show' || name in SETTINGS_CALLS
  return name.startsWith('moveIn') || (CONTRACT[name].kind === 'action' && !isLookingRound)
}
