import { codeFor, expect, test } from './support/fixture'

test('Statistics explains what it does not count, and keeps its tab for one player’s visit', async ({
  hilo,
}) => {
  const { page } = hilo
  for (let attempt = 0; attempt < 2; attempt++) {
    await hilo.enterCode(codeFor('hot-cold', 50, 37))
    await hilo.guessAll(1, 37)
  }
  await hilo.go('HiLo')
  await hilo.bound.selectOption('100')
  await hilo.chooser.selectOption('Liar')
  await hilo.press('New Game')
  await hilo.guess(1)
  await hilo.press('New Game')

  await hilo.go('Statistics')
  await expect(hilo.radio('HiLo with a Liar')).toBeChecked()
  await expect(hilo.figure('Played')).toHaveText('1')
  await hilo.radio('Hot/Cold').check()
  await expect(hilo.figure('Played')).toHaveText('0')
  await expect(page.getByRole('region', { name: 'Totals' })).toContainText('listed below but not counted')
  await expect(page.getByRole('row').filter({ hasText: 'Later attempt' })).toHaveCount(1)

  await hilo.button('Review').first().click()
  await hilo.button('Retry').first().click()
  await hilo.button('Back to Statistics').click()
  await hilo.button('Close').click()
  await expect(hilo.radio('Hot/Cold')).toBeChecked()
  await hilo.addPlayer('Sam')
  await expect(hilo.radio('HiLo')).toBeChecked()

  await test.step('Sam has settings and a strategy of their own', async () => {
    await hilo.go('HiLo')
    await hilo.chooser.selectOption('Devious')
    await hilo.press('New Game')
    await hilo.halve(1, 1000)
    await hilo.go('Statistics')
    await expect(hilo.radio('Devious HiLo')).toBeChecked()
    await expect(hilo.figure('Perfect play’s mean'), 'Devious holds it to par').toHaveText('10.00')
    await expect(page.getByRole('region', { name: 'Your strategy' })).toContainText('Halves')
  })
})
