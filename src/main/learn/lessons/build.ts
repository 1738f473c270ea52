import type { Lesson } from '../scene'
import { code } from './code'

export const build: Lesson<'build'> = { order: code.hit, gaps: code.miss, change: code.sure }
