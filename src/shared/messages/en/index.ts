import { app } from './app'
import { classroom } from './classroom'
import { coach } from './coach'
import { codes } from './codes'
import { daily } from './daily'
import { data } from './data'
import { games } from './games'
import { help } from './help'
import { learn } from './learn'
import { learnLessons } from './learn-lessons'
import { players } from './players'
import { puzzles } from './puzzles'
import { result } from './result'
import { settings } from './settings'
import { shell } from './shell'
import { statistics } from './statistics'
import { youChoose } from './you-choose'

/** In ICU message syntax. */
export const english = {
  ...app,
  ...shell,
  ...games,
  ...result,
  ...coach,
  ...daily,
  ...youChoose,
  ...statistics,
  ...settings,
  ...help,
  ...codes,
  ...players,
  ...data,
  ...learn,
  ...learnLessons,
  ...puzzles,
  ...classroom,
}
