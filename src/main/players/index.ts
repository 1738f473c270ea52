export { playerHandlers, type ClassKeeping, type PlayerParts } from './handlers'
export { answersTo, shownName } from './labels'
export { Players } from './players'
export { gameIdOf, receiveGames } from './receive-games'
