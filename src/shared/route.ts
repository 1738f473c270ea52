/** Where the window can be: a screen, and one of its pages. */
import * as v from 'valibot'
import { id, text } from './calls'
import { STATISTICS_FILTER } from './data-calls'
import { LESSONS } from './learn'
import { PUZZLE_ID } from './puzzle-calls'
import { MODES, SCREENS, type Screen } from './vocabulary'

/** The first page, which every screen has. */
const home = v.strictObject({ kind: v.literal('home') })

const gamePage = v.variant('kind', [home, v.strictObject({ kind: v.literal('retry') })])

/** The Daily's first page is today's game. */
const dailyPage = v.variant('kind', [
  home,
  v.strictObject({ kind: v.literal('day'), date: v.pipe(v.string(), v.isoDate()) }),
])

const puzzlesPage = v.variant('kind', [home, v.strictObject({ kind: v.literal('puzzle'), id: PUZZLE_ID })])

const learnPage = v.variant('kind', [
  home,
  v.strictObject({ kind: v.literal('lesson'), subject: v.picklist([...LESSONS, 'practise']) }),
])

const classPage = v.variant('kind', [
  home,
  v.strictObject({ kind: v.literal('class'), id }),
  v.strictObject({ kind: v.literal('set'), code: text }),
  /** A set's code, for the projector. */
  v.strictObject({ kind: v.literal('board'), code: text }),
  v.strictObject({ kind: v.literal('join'), code: text }),
  /** A pupil's card for a run, and the game that the run is at. */
  v.strictObject({ kind: v.literal('run'), id }),
  v.strictObject({ kind: v.literal('game'), id }),
])

const statisticsPage = v.variant('kind', [
  home,
  /** `review` is the ID of the past game whose review is open. */
  v.strictObject({ kind: v.literal('report'), filter: STATISTICS_FILTER, review: v.nullable(id) }),
])

/** A route without a page leaves the choice of page to its screen. */
const route = v.variant('screen', [
  v.strictObject({ screen: v.picklist(MODES), page: v.optional(gamePage) }),
  v.strictObject({ screen: v.literal('daily'), page: v.optional(dailyPage) }),
  v.strictObject({ screen: v.literal('you-choose'), page: v.optional(home) }),
  v.strictObject({ screen: v.literal('puzzles'), page: v.optional(puzzlesPage) }),
  v.strictObject({ screen: v.literal('together'), page: v.optional(home) }),
  v.strictObject({ screen: v.literal('learn'), page: v.optional(learnPage) }),
  v.strictObject({ screen: v.literal('class'), page: v.optional(classPage) }),
  v.strictObject({ screen: v.literal('statistics'), page: v.optional(statisticsPage) }),
  v.strictObject({ screen: v.literal('settings'), page: v.optional(home) }),
])

export type Route = v.InferOutput<typeof route>
export type RouteTo<Screens extends Screen> = Extract<Route, { screen: Screens }>
export type PageOf<Screens extends Screen> = NonNullable<RouteTo<Screens>['page']>
export type StatisticsPage = Exclude<PageOf<'statistics'>, { kind: 'home' }>

/** What `show` takes. A screen's name is short for its route without a page. */
export const DESTINATION = v.union([
  v.picklist(SCREENS),
  route,
  /** A detour, such as to a lesson that a review suggests, offers the way back to where it began. */
  v.strictObject({ detour: route }),
])
export type Destination = v.InferOutput<typeof DESTINATION>
