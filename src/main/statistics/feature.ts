import type { STATISTICS_CALLS } from '../../shared/data-calls'
import type { Feature, FeatureContext } from '../feature'
import { nextLesson } from '../learn'
import { nextChallenge, standingOf } from './next-step'
import { reportOn } from './report'

const LATEST = { kind: 'report', filter: { section: null, bound: null, page: 0 }, review: null } as const

/** `markGames` settles once the latest games have the marks that the figures are made from. */
export function createStatistics(
  { profile, players, now }: FeatureContext,
  markGames: () => Promise<void>,
): Feature<typeof STATISTICS_CALLS, 'statistics'> {
  return {
    view: ({ page }) => ({ kind: 'statistics', page: page?.kind === 'report' ? page : LATEST }),
    handlers: {
      standing: () => standingOf(profile, players.current.id),
      nextLesson: () => nextLesson(profile, players.current.id),
      nextChallenge: () => nextChallenge(profile, players.current.id),
      async statistics(filter) {
        const { id } = players.current
        await markGames()
        return reportOn(await profile.games.records(id), profile.games.unfinished(id), filter, now())
      },
    },
  }
}
