/** Lists the features, and gives each what it uses of the others. */
import type { Handlers } from '../shared/contract'
import type { ScreenView } from '../shared/views/app'
import type { Screen } from '../shared/vocabulary'
import { createClass } from './class'
import { marksFor } from './coach/game-questions'
import { learnCollections, learnHandlers } from './learn'
import { createPlay, createYouChoose, isPlayScreen, type Play, type PlayScreen } from './play'
import { playerHandlers, Players } from './players'
import { createPuzzles } from './puzzles'
import { settingsHandlers } from './settings'
import { createMarker, statisticsHandlers } from './statistics'
import type { AnyCollection } from './storage/collection'
import type { Profile } from './storage/profile'
import { YOU_CHOOSE_GAMES } from './storage/you-choose'
import { followOtherFolders, transferHandlers } from './transfer'
import type { World } from './world'

/** Long enough for the last reply and its review to be drawn first. */
const MARKING_DELAY_MS = 250

export interface Features {
  players: Players
  play: Play
  /** One for each call in the contract. */
  handlers: Handlers
  screenView: () => ScreenView | Promise<ScreenView>
  markGames: () => Promise<void>
}

export function createFeatures(profile: Profile, world: World): Features {
  const { settings, games, disk } = profile
  const screen = (): Screen => settings.current.screen

  const players = new Players(profile, world.newId, world.now)
  const { catchUp } = createMarker({
    profile,
    players,
    mark: (record, isLatest) => marksFor(isLatest ? world.coach : world.bulkCoach, record),
  })
  const youChoose = createYouChoose(() => profile.collection(YOU_CHOOSE_GAMES), players, world)
  const play = createPlay(games, players, {
    ...world,
    screen,
    show,
    openSet: (set) => classroom.openSet(set).then(() => show('class')),
    onRecorded: () => setTimeout(() => void catchUp(), MARKING_DELAY_MS).unref(),
  })
  const puzzles = createPuzzles({ ...world, profile, players })
  const classroom = createClass({
    ...world,
    profile,
    players,
    startGame: play.start,
    viewOfGame: play.viewOf,
  })

  function show(next: Screen): void {
    play.leaveScreen()
    settings.change({ screen: next })
  }

  const collections = async (): Promise<AnyCollection[]> => [
    profile.collection(YOU_CHOOSE_GAMES),
    ...learnCollections(profile),
    ...puzzles.collections(),
    ...(await classroom.collections()),
  ]
  const data = {
    ...world,
    profile,
    players,
    collections,
    catchUp,
    onGamesChanged: play.reload,
    classroom: classroom.loaded,
  }
  followOtherFolders(data)

  const otherScreens: Record<Exclude<Screen, PlayScreen>, Features['screenView']> = {
    'you-choose': youChoose.view,
    statistics: () => ({ kind: 'statistics' }),
    settings: () => ({ kind: 'settings', dataFolder: disk.folder }),
    learn: () => ({ kind: 'learn' }),
    puzzles: () => ({ kind: 'puzzles' }),
    class: classroom.view,
  }

  return {
    players,
    play,
    markGames: catchUp,
    screenView() {
      const shown = screen()
      return play.retryView() ?? (isPlayScreen(shown) ? play.screenView(shown) : otherScreens[shown]())
    },
    handlers: {
      view: () => {},
      show,
      copy: world.copy,
      ...settingsHandlers(settings, players, world.onLanguageChosen),
      ...play.handlers,
      newGame: () => (screen() === 'you-choose' ? youChoose.newGame() : play.newGame()),
      ...youChoose.handlers,
      ...playerHandlers(data),
      ...statisticsHandlers(data),
      ...transferHandlers(data),
      ...learnHandlers(profile, world, () => players.current.id),
      ...puzzles.handlers,
      ...classroom.handlers,
    },
  }
}
