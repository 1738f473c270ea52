import type { STATISTICS_CALLS } from '../../shared/data-calls'
import type { Feature, FeatureContext } from '../feature'
import { nextChallenge, standingOf } from './next-step'
import { reportOn } from './report'

/** `markGames` settles once the latest games have the marks that the figures are made from. */
export function createStatistics(
  { profile, players, now }: FeatureContext,
  markGames: () => Promise<void>,
): Feature<typeof STATISTICS_CALLS, 'statistics'> {
  return {
    view: () => ({ kind: 'statistics' }),
    handlers: {
      standing: () => standingOf(profile, players.current.id),
      nextChallenge: () => nextChallenge(profile, players.current.id),
      async statistics(filter) {
        const { id } = players.current
        await markGames()
        return reportOn(await profile.games.records(id), profile.games.unfinished(id), filter, now())
      },
    },
  }
}
