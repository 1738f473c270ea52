export * from './erase-and-merge'
export { playerHandlers } from './handlers'
export { answersTo, Players, shownName } from './players'
export { gameIdOf, receiveGames, type Received } from './receive-games'
