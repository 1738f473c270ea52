/** The shape that every feature has, and how one is loaded. */
import type { Calls, HandlersOf } from '../shared/calls'
import type { RouteTo } from '../shared/route'
import type { ScreenView } from '../shared/views/app'
import type { Screen } from '../shared/vocabulary'
import type { Players } from './players'
import type { Router } from './router'
import type { AnyCollection } from './storage/collection'
import type { Profile } from './storage/profile'
import type { World } from './world'

/** What every feature is given. */
export interface FeatureContext extends World {
  profile: Profile
  players: Players
  router: Router
}

/** A part of the app: its calls, what it stores, and its screens if it has any. */
export interface Feature<Own extends Calls, Screens extends Screen = never> {
  handlers: HandlersOf<Own>
  /** The stored lists that backups, merges and deleting a player must cover. */
  collections?(): AnyCollection[]
  /** Runs once when a call shows a page, and not again when the player comes back to the screen. */
  open?(route: RouteTo<Screens>): void
  /** Runs before each view, and makes any change that the page needs, such as dealing its game. After a wait, it runs again. */
  prepare?(route: RouteTo<Screens>): void | Promise<void>
  /** Changes and stores nothing. */
  view?(route: RouteTo<Screens>): ScreenView | Promise<ScreenView>
  /** Gives what New Game does on this page, or null to grey it out in the menu. */
  newGame?(route: RouteTo<Screens>): (() => unknown) | null
  /** Runs when the route or the player changes while one of its screens is shown. */
  leave?(): void
}

/** A feature whose calls and screens are known before its code is loaded. */
export interface LazyFeature<Loaded = Feature<Record<never, never>, Screen>> {
  calls: Calls
  screens: readonly Screen[]
  load: () => Promise<Loaded>
  /** Undefined until `load` has finished. */
  loaded?: Loaded
}

/** Has a feature created when one of its calls or screens is first needed. */
export function lazy<Own extends Calls, Loaded extends Feature<Own, Screens>, Screens extends Screen = never>(
  calls: Own,
  screens: readonly Screens[],
  create: () => Promise<Loaded>,
): LazyFeature<Loaded> {
  let loading: Promise<Loaded> | undefined
  const load = (): Promise<Loaded> => (loading ??= create().then((created) => (feature.loaded = created)))
  const feature: LazyFeature<Loaded> = { calls, screens, load }
  return feature
}
