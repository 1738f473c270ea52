import * as v from 'valibot'
import type { HandlersOf } from '../shared/calls'
import {
  CONTRACT,
  type Argument,
  type CallName,
  type FRAME_CALLS,
  type Handlers,
  type Response,
} from '../shared/contract'
import type { Route } from '../shared/route'
import { SETTINGS_CALLS } from '../shared/settings-calls'
import type { AppView, ScreenView } from '../shared/views/app'
import type { Screen } from '../shared/vocabulary'
import { marksFor } from './coach/game-questions'
import type { LazyFeature } from './feature'
import { listFeatures } from './features'
import { Players } from './players'
import { Router } from './router'
import { createMarker } from './statistics/marker'
import type { Profile } from './storage/profile'
import type { World } from './world'

/** Answers the window's calls. It knows nothing of Electron. */
export interface Service {
  /** Settles once other folders have been taken in. Every call but `view` waits for it. */
  ready: Promise<void>
  /** Throws, having changed nothing, if the argument does not fit the contract. */
  call: <Name extends CallName>(name: Name, argument: Argument<Name>) => Promise<Response<Name>>
  /** Prepares the page, which may mean dealing its game, and builds the view. */
  refresh: () => Promise<AppView>
  receiveCode: (text: string) => Promise<void>
  /** Housekeeping that the first screen does not wait for. */
  tidyUp: () => Promise<void>
  /** Tries once more to save whatever could not be saved. */
  close: () => void
}

export function createService(profile: Profile, world: World): Service {
  const players = new Players(profile, world.newId, world.now)
  const router: Router = new Router(profile.settings, players, {
    redirect: (asked) => round.redirect(asked),
    onLeave: (screen) => featureOf(screen).loaded?.leave?.(),
  })
  const markGames = createMarker(profile, players, (record, isLatest) =>
    marksFor(isLatest ? world.coach : world.bulkCoach, record),
  )
  const context = { ...world, profile, players, router }
  const { all: features, play, round, takenIn } = listFeatures(context, markGames)

  const openedRoutes = new WeakSet<Route>()
  let revision = 0
  let isReady = false
  // Play is loaded whichever screen is first, because it puts unfinished games in order and receives codes.
  const ready = takenIn.then(play.load).then(({ reload }) => {
    for (const { id } of players.views) reload(id)
    router.show(router.route.screen)
    isReady = true
    world.onChange()
  })

  function featureOf(screen: Screen): LazyFeature {
    const feature = features.find(({ screens }) => screens.includes(screen))
    if (!feature) throw new Error(`No feature has the screen ${screen}`)
    return feature
  }

  const frameHandlers: HandlersOf<typeof FRAME_CALLS> = {
    view: () => {},
    show: (destination) => router.show(destination),
    async newGame() {
      const { route } = router
      await (await featureOf(route.screen).load()).newGame?.(route)?.()
    },
    copy: world.copy,
    undoTyping: world.undoTyping,
  }

  async function handlerOf<Name extends CallName>(name: Name): Promise<Handlers[Name]> {
    const feature = await features.find(({ calls }) => name in calls)?.load()
    const handlers: Partial<Handlers> = feature?.handlers ?? frameHandlers
    const handler = handlers[name]
    if (!handler) throw new Error(`No feature has the call ${name}`)
    return handler
  }

  async function refresh(): Promise<AppView> {
    if (!isReady && profile.others.length > 0) return viewWith({ kind: 'starting' }, false)
    const { route } = router
    const { loaded: feature, load } = featureOf(route.screen)
    // The route may change during the wait, so it is read again.
    if (!isReady || !feature) return ready.then(load).then(refresh)
    if (!feature.view) throw new Error(`The screen ${route.screen} has no view`)

    if (!openedRoutes.has(route)) feature.open?.(route)
    openedRoutes.add(route)
    const preparing = feature.prepare?.(route)
    if (preparing) return preparing.then(refresh)
    return viewWith(feature.view(route), Boolean(feature.newGame?.(route)))
  }

  /** Everything is read before the one wait, so that the view shows a single moment. */
  async function viewWith(screen: ScreenView | Promise<ScreenView>, hasNewGame: boolean): Promise<AppView> {
    return {
      revision: ++revision,
      route: router.route,
      back: router.back,
      hasNewGame,
      isInRound: round.current !== undefined,
      settings: { ...profile.settings.current, ...players.preferences },
      language: world.language(profile.settings.current.language),
      player: players.current,
      players: players.views,
      notices: profile.disk.notices,
      codePrompt: play.loaded?.codes.prompt ?? null,
      screen: await screen,
    }
  }

  return {
    ready,
    refresh,
    async call(name, argument) {
      v.assert(CONTRACT[name].argument, argument)
      if (name !== 'view') await ready
      const handler = await handlerOf(name)
      if (!round.allows(name)) throw new Error(`A locked round does not allow the call ${name}`)
      if (isPlaying(name)) players.stay()
      const player = players.current.id
      const result = await handler(argument)
      if (players.current.id !== player) {
        play.loaded?.codes.answer(false)
        router.show(router.route.screen)
      }
      if (CONTRACT[name].kind === 'query') return { result, view: null }
      try {
        return { result, view: await refresh() }
      } catch (error) {
        console.error(error)
        return { result, view: 'failed' }
      }
    },
    async receiveCode(text) {
      const { codes } = await ready.then(play.load)
      if (round.allows('enterCode')) codes.receive(text)
    },
    async tidyUp() {
      await ready
      await profile.games.check()
      await markGames()
    },
    close() {
      featureOf(router.route.screen).loaded?.leave?.()
      profile.disk.saveAll()
      profile.games.saveSummaries()
    },
  }
}

/** Whether a call does something in the current player's name, and is not just a look round. */
function isPlaying(name: CallName): boolean {
  return CONTRACT[name].kind === 'action' && name !== 'view' && name !== 'show' && !(name in SETTINGS_CALLS)
}
