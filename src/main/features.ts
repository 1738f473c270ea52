/** Lists the features, and gives each what it uses of the others. */
import { CLASS_CALLS } from '../shared/class-calls'
import { PLAYER_CALLS, STATISTICS_CALLS, TRANSFER_CALLS } from '../shared/data-calls'
import { LEARN_CALLS } from '../shared/learn-calls'
import { PLAY_CALLS, YOU_CHOOSE_CALLS } from '../shared/play-calls'
import { PUZZLE_CALLS } from '../shared/puzzle-calls'
import { SETTINGS_CALLS } from '../shared/settings-calls'
import { TOGETHER_CALLS } from '../shared/together-calls'
import { MODES } from '../shared/vocabulary'
import { RoundLock } from './class/round'
import { lazy, type FeatureContext, type LazyFeature } from './feature'
import type { Play } from './play/feature'
import { playerHandlers } from './players'
import type { AnyCollection } from './storage/collection'
import { followOtherFolders, transferHandlers } from './transfer'

/** `markGames` settles once the coach has marked the latest games. */
export function listFeatures(
  context: FeatureContext,
  markGames: () => Promise<void>,
): { all: LazyFeature[]; play: LazyFeature<Play>; round: RoundLock; takenIn: Promise<void> } {
  const round = new RoundLock(context.profile)
  const play = lazy(PLAY_CALLS, [...MODES, 'daily'], async () =>
    (await import('./play/feature')).createPlay(context, markGames),
  )
  const classroom = lazy(CLASS_CALLS, ['class'], async () => {
    const { start: startGame, viewOf: viewOfGame } = await play.load()
    return (await import('./class/feature')).createClass({ ...context, startGame, viewOfGame, round })
  })

  /** For the features that work on all that is stored. */
  const data = {
    ...context,
    async collections(): Promise<AnyCollection[]> {
      const features = await Promise.all(all.map(({ load }) => load()))
      return features.flatMap((feature) => feature.collections?.() ?? [])
    },
    classroom: classroom.load,
    catchUp: markGames,
    onGamesChanged: (player: string) => play.loaded?.reload(player),
  }
  // Made at once, because it also follows the disk.
  const players = { handlers: playerHandlers(data) }

  const all: LazyFeature[] = [
    play,
    lazy(YOU_CHOOSE_CALLS, ['you-choose'], async () =>
      (await import('./play/you-choose')).createYouChoose(context),
    ),
    lazy(LEARN_CALLS, ['learn'], async () => (await import('./learn/feature')).createLearn(context)),
    lazy(PUZZLE_CALLS, ['puzzles'], async () => (await import('./puzzles/feature')).createPuzzles(context)),
    lazy(TOGETHER_CALLS, ['together'], async () =>
      (await import('./together/feature')).createTogether(context),
    ),
    classroom,
    lazy(STATISTICS_CALLS, ['statistics'], async () =>
      (await import('./statistics/feature')).createStatistics(context, markGames),
    ),
    lazy(SETTINGS_CALLS, ['settings'], async () =>
      (await import('./settings/feature')).createSettings(context),
    ),
    lazy(PLAYER_CALLS, [], async () => players),
    lazy(TRANSFER_CALLS, [], async () => ({ handlers: transferHandlers(data) })),
  ]
  return { all, play, round, takenIn: followOtherFolders(data) }
}
