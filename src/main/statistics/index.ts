import type { HandlersOf } from '../../shared/calls'
import type { STATISTICS_CALLS } from '../../shared/data-calls'
import type { Players } from '../players'
import type { Profile } from '../storage/profile'

export { createMarker } from './marker'

interface Parts {
  profile: Profile
  players: Players
  now: () => number
  catchUp: () => Promise<void>
}

export function statisticsHandlers({
  profile,
  players,
  now,
  catchUp,
}: Parts): HandlersOf<typeof STATISTICS_CALLS> {
  return {
    standing: async () => (await import('./next-step')).standingOf(profile, players.current.id),
    nextChallenge: async () => (await import('./next-step')).nextChallenge(profile, players.current.id),
    async statistics(choice) {
      const { id } = players.current
      const [{ reportOn }] = await Promise.all([import('./report'), catchUp()])
      return reportOn(await profile.games.records(id), profile.games.unfinished(id), choice, now())
    },
  }
}
