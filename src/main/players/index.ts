export {
  deletePlayer,
  mergePlayers,
  resetStatistics,
  thingsOf,
  type ClassKeeping,
  type PlayerParts,
} from './erase-and-merge'
export { playerHandlers } from './handlers'
export { answersTo, shownName } from './labels'
export { Players } from './players'
export { gameIdOf, receiveGames, type Received } from './receive-games'
