import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LESSON_FACTS } from '../../lessons'
import { groupOf, LESSONS, subjectAfter, type LessonId } from '../../shared/learn'
import { open, scratchFolder, type App } from '../testing/harness'
import { lessonProgress, markDone } from './progress'

const FIXTURES = join(import.meta.dirname, '../testing/fixtures')
const ADA = '5108a104-b317-437f-85d5-6b898a5b1f44'

const FORMAT_2: Record<string, () => Promise<App>> = {
  async folder() {
    const folder = scratchFolder()
    cpSync(join(FIXTURES, 'profile-format-2'), folder, { recursive: true })
    return open(folder)
  },
  async backup() {
    const app = open()
    app.world.file = join(FIXTURES, 'backup-format-2.json')
    await app.call('restore')
    return app
  },
}

test.each(Object.entries(FORMAT_2))('step numbers in a format 2 %s become IDs, and stay', async (_, load) => {
  const app = await load()
  await app.view()
  expect(lessonProgress(app.profile, ADA, 'first-steps')).toEqual({ done: 3, steps: 3, isDone: true })
  expect(lessonProgress(app.profile, ADA, 'bugs')).toEqual({ done: 1, steps: 4, isDone: false })
  expect(lessonProgress(app.profile, ADA, 'build')).toEqual({ done: 0, steps: 3, isDone: false })

  markDone(app.profile, ADA, 'code', 'sure')
  app.world.file = join(scratchFolder(), 'backup.json')
  await app.call('backUp')
  expect(JSON.parse(readFileSync(app.world.file, 'utf8')).lessons).toEqual(
    [
      { lesson: 'first-steps', stepIds: ['find', 'find-again', 'where'], isDone: true },
      { lesson: 'middle', stepIds: ['drag'], isDone: false },
      { lesson: 'code', stepIds: ['hit', 'sure'], isDone: false },
      { lesson: 'bugs', stepIds: ['endless'], isDone: false },
      { lesson: 'sorted', stepIds: ['shuffled'], isDone: false },
    ].map((entry) => ({ player: ADA, ...entry })),
  )
})

const lessonsIn = (group: string) => LESSONS.filter((lesson) => groupOf(lesson) === group)

test('a lesson leads to the one after it, but never to one for older learners', () => {
  const groups = LESSONS.map(groupOf)
  expect(groups, 'The lessons of a group stand together in the list').toEqual(
    groups.toSorted((one, other) => groups.indexOf(one) - groups.indexOf(other)),
  )
  const lastOf = (group: string) => lessonsIn(group).slice(-1)
  const ends = ['doubling', ...lastOf('everyone'), 'code', 'bugs', ...lastOf('thinkers')] as const
  expect(ends.map(subjectAfter)).toEqual(['sorted', 'practise', 'bugs', 'build', 'practise'])
})

test('the lesson on offer is from a group that the player has taken up', async () => {
  const app = open()
  const player = (await app.view()).player.id
  function offerAfter(...lessons: LessonId[]) {
    for (const lesson of lessons)
      for (const step of LESSON_FACTS[lesson].steps) markDone(app.profile, player, lesson, step)
    return app.call('nextLesson')
  }
  expect(await offerAfter()).toBe('first-steps')
  expect(await offerAfter(...lessonsIn('everyone'))).toBeNull()
  expect(await offerAfter('code')).toBe('bugs')
})
