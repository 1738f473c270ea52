import { test } from '@playwright/test'
import { build } from './build-it'
import { doubling, firstSteps, middle, race, sorted } from './first-lessons'
import { beyond, bugs, code, lie } from './later-lessons'
import type { Learner } from './learner'

const LESSONS = [
  ['First steps', firstSteps],
  ['The middle', middle],
  ['The race', race],
  ['Doubling', doubling],
  ['Sorted or not', sorted],
  ['The code', code],
  ['Bug hunt', bugs],
  ['Build it', build],
  ['Beyond halving', beyond],
  ['Catch the lie', lie],
] as const

/** From the first screen of a new player to the end of the last lesson. */
export async function playEveryLesson(learner: Learner): Promise<void> {
  for (const [index, [title, play]] of LESSONS.entries()) {
    await test.step(title, async () => {
      // The first screen offers the first lesson, and the end of each offers the next, but leads no child into code.
      if (play === code) {
        await learner.hilo.button('Next: Practise').waitFor()
        await learner.leave()
      }
      await learner.hilo.button(index === 0 || play === code ? title : `Next: ${title}`).click()
      await learner.page.getByRole('heading', { name: title, exact: true }).waitFor()
      await learner.glance()
      await play(learner)
      await learner.finish()
    })
  }
}
