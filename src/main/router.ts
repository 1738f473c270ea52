import type { Destination, Route } from '../shared/route'
import type { Screen } from '../shared/vocabulary'
import type { Players } from './players'
import type { SettingsStore } from './storage/settings-store'

/** The screens that a player finds on the page where they left them. The others start afresh. */
const KEEP_THEIR_PAGE: readonly Screen[] = ['puzzles', 'learn', 'class']

interface Visit {
  player: string
  route: Route
  /** Where the detour that led here began. */
  back: Route | null
}

interface RouterHooks {
  /** Gives the route to show in place of one that is asked for, or else that one. */
  redirect: (route: Route) => Route
  onLeave: (screen: Screen) => void
}

/** Holds the route. Only its screen is stored, so a restart opens that screen without a page. */
export class Router {
  /** The latest visit to each screen. */
  readonly #visits = new Map<Screen, Visit>()

  constructor(
    private readonly settings: Pick<SettingsStore, 'current' | 'change'>,
    private readonly players: Pick<Players, 'current'>,
    private readonly hooks: RouterHooks,
  ) {}

  get route(): Route {
    const { screen } = this.settings.current
    return this.#visitTo(screen)?.route ?? { screen }
  }

  /** Null unless the route is part of a detour. */
  get back(): Route | null {
    return this.#visitTo(this.settings.current.screen)?.back ?? null
  }

  show(destination: Destination): void {
    const asked: Route | { detour: Route } =
      typeof destination === 'string' ? { screen: destination } : destination
    const isDetour = 'detour' in asked
    const wanted = isDetour ? asked.detour : asked
    const route = this.hooks.redirect(wanted.page ? wanted : this.#asItWasLeft(wanted.screen))

    const from = this.route
    const staysOnDetour = route.screen === from.screen && KEEP_THEIR_PAGE.includes(route.screen)
    const back = isDetour ? (this.back ?? from) : staysOnDetour ? this.back : null

    this.hooks.onLeave(from.screen)
    this.#visits.set(route.screen, { player: this.players.current.id, route, back })
    this.settings.change({ screen: route.screen })
  }

  #asItWasLeft(screen: Screen): Route {
    return (KEEP_THEIR_PAGE.includes(screen) && this.#visitTo(screen)?.route) || { screen }
  }

  /** A player never sees another's page, except the one for joining a set, where players take turns. */
  #visitTo(screen: Screen): Visit | undefined {
    const visit = this.#visits.get(screen)
    return visit?.player === this.players.current.id || visit?.route.page?.kind === 'join' ? visit : undefined
  }
}
