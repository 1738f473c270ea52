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
import { learnLessons } from './learn-lessons'
import { players } from './players'
import { puzzles } from './puzzles'
import { result } from './result'
import { settings } from './settings'
import { shell } from './shell'
import { statistics } from './statistics'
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
  learnLessons,
  learnBuild,
  puzzles,
  classroom,
  classSets,
] as const

type Joined<Parts> = Parts extends readonly [infer First, ...infer Rest] ? First & Joined<Rest> : unknown

/** In ICU message syntax. An object with no prototype is a plain table, and fills in a tenth of the time. */
export const english: Joined<typeof PARTS> = Object.assign(Object.create(null), ...PARTS)
