import { playEveryLesson } from '../learn/all-lessons'
import { hiddenParts } from '../learn/hidden-parts'
import { Learner } from '../learn/learner'
import { expect, test } from '../support/fixture'
import { DRAWINGS, tour } from '../support/tour'
import { MINIMUM_SIZE } from '../../src/main/shell/placement'

const SMALL_LAPTOP = { width: 1024, height: MINIMUM_SIZE.height }

test(
  'every lesson, with wrong answers on the way: each scene fits a small laptop in four languages, and no game counts',
  tour(
    async ({ hilo, stopAt }) => {
      const { page } = hilo
      async function glance(): Promise<void> {
        expect.soft(await hiddenParts(page, ['de', 'fr', 'ar', 'en'])).toEqual([])
      }
      async function inspect(place: string): Promise<void> {
        // The race is paused with motion on, and what counts is where things come to rest.
        await page.emulateMedia({ reducedMotion: 'reduce' })
        await glance()
        await stopAt(place)
      }
      const learner = new Learner(hilo, inspect, glance)
      await playEveryLesson(learner)
      await stopAt('the end of a lesson')

      // By now Practise deals Hot/Cold and the Liar too.
      await hilo.button('Next: Practise').click()
      for (const game of ['high or low', 'Hot/Cold', 'One reply may be false']) {
        await expect(hilo.feedback).toContainText(game)
        await learner.guess((await learner.range())[0])
        await learner.next()
      }

      await learner.leave()
      await expect(page.getByText('10 of 10 done')).toBeVisible()
      await stopAt('the lessons')
      await hilo.go('Statistics')
      await expect(page.getByRole('heading', { name: 'No HiLo games yet' })).toBeVisible()
    },
    { size: SMALL_LAPTOP, overhanging: DRAWINGS },
  ),
)
