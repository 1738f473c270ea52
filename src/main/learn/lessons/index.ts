import type { LessonId } from '../../../shared/learn'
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

export const STEPS: { [Id in LessonId]: Lesson<Id> } = {
  'first-steps': firstSteps,
  middle,
  race,
  doubling,
  sorted,
  code,
  bugs,
  build,
  beyond,
  lie,
}
