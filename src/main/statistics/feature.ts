import { isDeepStrictEqual } from 'node:util'
import type { STATISTICS_CALLS } from '../../shared/data-calls'
import type { StatisticsView } from '../../shared/views/statistics'
import type { Feature, FeatureContext } from '../feature'
import { nextLesson } from '../learn'
import type { Summary } from '../storage/summary'
import { nextChallenge, welcomeFor } from './next-step'
import { reportOn } from './report'

const LATEST = { kind: 'report', filter: { section: null, bound: null, page: 0 }, review: null } as const

/** `markGames` settles once the latest games have the marks that the figures are made from. */
export function createStatistics(
  { profile, players, now }: FeatureContext,
  markGames: () => Promise<void>,
): Feature<typeof STATISTICS_CALLS, 'statistics'> {
  /** The window asks again after every action, such as opening a review. Any change of the games makes a new summary. */
  let last: { summary: Summary; filter: object; report: StatisticsView } | undefined

  return {
    view: ({ page }) => ({ kind: 'statistics', page: page?.kind === 'report' ? page : LATEST }),
    handlers: {
      welcome: () => welcomeFor(profile, players.current.id),
      nextLesson: () => nextLesson(profile, players.current.id),
      nextChallenge: () => nextChallenge(profile, players.current.id),
      async statistics(filter) {
        const { id } = players.current
        await markGames()
        const { games } = profile
        if (last?.summary === games.summary(id) && isDeepStrictEqual(last.filter, filter)) return last.report
        const report = reportOn(games.history(id).records, games.unfinished(id), filter, now())
        // The Daily's streaks also change with the time.
        last = report.section === 'daily' ? undefined : { summary: games.summary(id), filter, report }
        return report
      },
    },
  }
}
