import { makeCode } from '../src/main/engine/codes'
import { expect, test } from './support/fixture'

test('the Liar warns, is caught, and owns up', async ({ hilo }) => {
  const { page } = hilo
  await hilo.chooser.selectOption('Liar')
  expect(await hilo.press('New Game')).toBe(
    'Please guess my number between 1 and 1000. Careful: one of my replies may be false.',
  )

  await hilo.enterCode(
    makeCode({ mode: 'hilo', chooser: 'liar', bound: 100, secret: 73, lieAt: 0, help: true }),
  )
  expect(await hilo.guess(50)).toBe('50 is high.')
  await expect(page.getByText('49 fit every reply')).toBeVisible()
  await expect(page.getByTitle('fits all replies but one')).toHaveCount(50)

  expect(await hilo.guess(50), 'asking again is not scolded').toMatch(
    /^50 is low\. You caught me! [^.]+\.[^.]+\.$/,
  )
  await expect(page.getByText('Lie caught')).toBeVisible()
  expect(await hilo.guess(73)).toBe('73 is correct. I lied when I said that 50 was high.')
  const rows = hilo.review.getByRole('row')
  await expect(rows.nth(1)).toContainText('the lie')
  await expect(rows.nth(1)).toContainText('49 fit every reply, 50 all but one')
  await expect(rows.nth(2)).toContainText('Lie caught!')
})
