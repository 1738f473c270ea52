export { createPlay, isPlayScreen, type Play, type PlayScreen } from './play'
export { createYouChoose } from './you-choose'
