import { expect, test } from './support/fixture'
import type { HiLo } from './support/hilo'
import { switchLanguageInPlace } from './support/languages'
import {
  endMatch,
  hide,
  litTiles,
  lookAtNewBoard,
  resultOf,
  seatMenu,
  turnOf,
  typeIn,
} from './support/together'

async function guess(hilo: HiLo, number: number, reply: string): Promise<void> {
  await typeIn(hilo, number)
  await expect(hilo.feedback).toContainText(reply)
}

test('Find it first is played by keyboard with hidden numbers, and survives a kill', async ({ launch }) => {
  let hilo = await launch()
  await hilo.chooseFromMenu('Together')
  await expect(hilo.button('Start match')).toBeFocused()
  for (const key of ['Shift+Tab', 'Space', 'Tab', 'Enter']) await hilo.page.keyboard.press(key)

  await expect(hilo.page.getByLabel('A number from 1 to 20:')).toHaveAttribute('type', 'password')
  await typeIn(hilo, 21)
  await expect(hilo.page.getByRole('alert')).toHaveText('Enter a whole number between 1 and 20.')
  // A child who cannot type takes a moment, and presses a tile.
  await hilo.cell(13).click({ delay: 700 })
  await hide(hilo, { Rabbit: 7 })
  await expect(turnOf(hilo)).toHaveText('Cat’s turn')
  await hilo.cell(10).hover()
  await guess(hilo, 10, '10 is low.')
  await expect(turnOf(hilo)).toHaveText('Rabbit’s turn')
  // The pointer has no ring on the next seat's board until it moves.
  await expect(hilo.cell(10)).toHaveCSS('outline-color', 'rgba(0, 0, 0, 0)')
  await hilo.cell(9).hover()
  await expect(hilo.cell(9)).not.toHaveCSS('outline-color', 'rgba(0, 0, 0, 0)')
  await guess(hilo, 12, '12 is high.')

  await hilo.kill()
  hilo = await launch()
  await expect(turnOf(hilo)).toHaveText('Cat’s turn')
  await expect(litTiles(hilo)).toHaveCount(10)
  await guess(hilo, 4, 'It can’t be 4. 10 was low.')
  await expect(hilo.cell(10)).toHaveClass(/marked/)
  await guess(hilo, 13, '13 is correct.')
  await guess(hilo, 7, '7 is correct.')
  await expect(resultOf(hilo)).toContainText('Cat and Rabbit share the round!')

  for (const guesses of [
    [1, 5],
    [5, 1],
  ]) {
    await expect(hilo.button('Next round')).toBeFocused()
    await hilo.readAndEnter()
    await hide(hilo, { Cat: 5, Rabbit: 6 })
    for (const number of guesses) await guess(hilo, number, `${number} is`)
  }
  const result = hilo.page.locator('#match-result')
  await expect(result).toContainText('Cat wins!')
  await expect(result).toContainText('Well played, Rabbit!')
  await expect(result.getByRole('listitem')).toHaveText([/Cat\s*20, 10, 1$/, /Rabbit\s*20, 11, 1$/])

  await hilo.button('The middle').click()
  await hilo.button('Back to Together').click()
  await hilo.button('Change game or seats').click()
  await hilo.checkbox('We hide the numbers').uncheck()
  await seatMenu(hilo, 1, 'Played by').selectOption('Computer: halves')
  await seatMenu(hilo, 1, 'Numbers').selectOption('1 to 1000')
  await hilo.button('Start match').click()
  await expect(hilo.feedback).toContainText('500 is')
  await expect(turnOf(hilo)).toHaveText('Rabbit’s turn')
  await endMatch(hilo)
  await expect(seatMenu(hilo, 1, 'Played by')).toHaveValue('halves')
})

test('Bomb is played by touch, and a doubled tap spends one turn', async ({ hilo }) => {
  const { page } = hilo
  const session = await page.context().newCDPSession(page)
  await hilo.button('Play together').click()
  await hilo.radio('Bomb').check()
  await page.getByRole('combobox', { name: 'Numbers' }).selectOption('1 to 10')
  await hilo.button('Start match').click()

  /** Taps the middle one of the lit tiles, and then the first, as a finger that slips. */
  async function tapTwice(): Promise<void> {
    const tiles = await litTiles(hilo).all()
    const boxes = [await tiles[tiles.length >> 1]?.boundingBox(), await tiles[0]?.boundingBox()]
    const touches = boxes.flatMap((box) => [
      { type: 'touchStart' as const, touchPoints: box ? [{ x: box.x + box.width / 2, y: box.y + 20 }] : [] },
      { type: 'touchEnd' as const, touchPoints: [] },
    ])
    await Promise.all(touches.map((touch) => session.send('Input.dispatchTouchEvent', touch)))
  }

  const points = { Cat: 0, Rabbit: 0 }
  for (let round = 0; Math.max(points.Cat, points.Rabbit) < 3; round++) {
    if (round > 0) {
      // The second half of a doubled press lands on a tile as soon as there is one.
      await hilo.button('Next round').evaluate(async (button: HTMLElement) => {
        button.click()
        while (button.isConnected) await new Promise(requestAnimationFrame)
        document.querySelector<HTMLElement>('button.possible')?.click()
      })
    }
    await lookAtNewBoard(hilo)
    await expect(litTiles(hilo)).toHaveCount(10)
    for (let turn = 0; await resultOf(hilo).isHidden(); turn++) {
      const [name, other] = (round + turn) % 2 ? (['Rabbit', 'Cat'] as const) : (['Cat', 'Rabbit'] as const)
      await expect(turnOf(hilo)).toHaveText(`${name}’s turn`)
      await expect(page.locator('button.tried')).toHaveCount(turn)
      await tapTwice()
      await resultOf(hilo)
        .or(turnOf(hilo).filter({ hasText: other }))
        .waitFor()
      if (await resultOf(hilo).isVisible()) points[other]++
    }
    await expect(hilo.feedback).toContainText('BOOM!')
  }
  await expect(page.locator('#match-result')).toContainText(`${points.Cat === 3 ? 'Cat' : 'Rabbit'} wins!`)
  await hilo.button('Rematch').click()
  await expect(page.getByRole('img', { name: '0 points' })).toHaveCount(2)
})

test('among six seats, the longest animal’s name is not broken', async ({ hilo }) => {
  await hilo.go('Together')
  for (let seat = 3; seat <= 6; seat++) await hilo.button('Add a seat').press('Space')
  await hilo.button('Start match').click()
  await switchLanguageInPlace(hilo, 'de')
  const heightOf = async (name: string) =>
    (await hilo.page.getByRole('listitem').getByText(name, { exact: true }).boundingBox())?.height
  expect(await heightOf('Schildkröte')).toBe(await heightOf('Hase'))
})
