import type { LessonId } from '../../../shared/learn'
import type { Chance } from '../../engine/chance'
import type { Lesson } from '../scene'
import { beyond } from './beyond'
import { bugs } from './bugs'
import { build } from './build'
import { code } from './code'
import { doubling } from './doubling'
import { firstSteps } from './first-steps'
import { lie } from './lie'
import { middle } from './middle'
import { race } from './race'
import { sorted } from './sorted'

/** Each lesson's steps for one go. Those with code are dealt afresh. */
export const STEPS: { [Id in LessonId]: (chance: Chance) => Lesson<Id> } = {
  'first-steps': () => firstSteps,
  middle: () => middle,
  race: () => race,
  doubling: () => doubling,
  sorted: () => sorted,
  code,
  bugs,
  build,
  beyond: () => beyond,
  lie: () => lie,
}
