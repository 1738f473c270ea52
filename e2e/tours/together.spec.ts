import { expect, test } from '../support/fixture'
import { endMatch, hide, litTiles, lookAtNewBoard, resultOf, seatMenu, typeIn } from '../support/together'
import { LONGEST_NAME, tour } from '../support/tour'

test(
  'Together: a match of two to its end, and both games with six seats',
  tour(async ({ hilo, stopAt, stopAtDialog }) => {
    const { page } = hilo
    await hilo.go('Together')
    await hilo.textbox('Name').first().fill(LONGEST_NAME)
    await hilo.checkbox('We hide the numbers').check()
    await hilo.button('Start match').click()
    await hilo.button('Hide it').click()
    await expect(page.getByRole('alert')).toContainText('whole number')
    await stopAt('hiding a number')
    await page.getByLabel('A number from').focus()

    for (const round of [1, 2, 3]) {
      await hide(hilo, { [LONGEST_NAME]: 5, Rabbit: 6 })
      for (const number of round === 2 ? [1, 5] : [5, 1]) {
        await typeIn(hilo, number)
        await expect(hilo.feedback).toContainText(`${number} is`)
      }
      await resultOf(hilo).waitFor()
      if (round !== 2) await stopAt(round === 1 ? 'the end of a round' : 'the end of a match')
      await hilo.button(/^(Next round|Change game or seats)/).click()
    }

    for (let seat = 3; seat <= 6; seat++) await hilo.button('Add a seat').press('Space')
    await hilo.checkbox('We hide the numbers').uncheck()
    await seatMenu(hilo, 1, 'Numbers').selectOption('1000')
    await seatMenu(hilo, 6, 'Played by').selectOption('random')
    await stopAt('setting up six seats')
    await hilo.button('Start match').click()
    await hilo.guess(0)
    await stopAt('Find it first')
    await hilo.button('End match').click()
    await stopAtDialog('ending a match', 'points will be lost')
    await endMatch(hilo)

    await hilo.radio('Bomb').check()
    await hilo.button('Start match').click()
    await expect(litTiles(hilo)).toHaveCount(20)
    await lookAtNewBoard(hilo)
    await stopAt('Bomb')
    // Halving hits the bomb within five guesses, and so before the computer's turn.
    for (let turn = 1; await resultOf(hilo).isHidden(); turn++) {
      await litTiles(hilo)
        .nth((await litTiles(hilo).count()) >> 1)
        .click()
      await resultOf(hilo)
        .or(page.locator(`li:nth-child(${turn + 1})[aria-current=true]`))
        .waitFor()
    }
    await stopAt('the bomb has gone off')
  }),
)
