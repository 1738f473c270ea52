import { LESSON_FACTS } from '../../../lessons'
import { app } from './app'
import { classSets } from './class-sets'
import { classroom } from './classroom'
import { coach } from './coach'
import { codes } from './codes'
import { daily } from './daily'
import { data } from './data'
import { games } from './games'
import { help } from './help'
import { learn } from './learn'
import { learnBuild } from './learn-build'
import { players } from './players'
import { puzzles } from './puzzles'
import { result } from './result'
import { settings } from './settings'
import { shell } from './shell'
import { statistics } from './statistics'
import { together } from './together'
import { youChoose } from './you-choose'

const PARTS = [
  app,
  shell,
  games,
  result,
  coach,
  daily,
  youChoose,
  statistics,
  settings,
  help,
  codes,
  players,
  data,
  learn,
  ...Object.values(LESSON_FACTS).map(({ words }) => words),
  learnBuild,
  puzzles,
  together,
  classroom,
  classSets,
] as const

/** The intersection of a union's members. */
type Joined<Part> = (Part extends unknown ? (part: Part) => 0 : never) extends (all: infer All) => 0
  ? All
  : never

/** In ICU message syntax. An object with no prototype is a plain table, and fills in a tenth of the time. */
export const english: Joined<(typeof PARTS)[number]> = Object.assign(Object.create(null), ...PARTS)
