import { seededChance } from '../src/main/testing/chance'
import { expect, test } from './support/fixture'

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 150)
const SEED = Number(process.env.RANDOM_SEED ?? 1)
const PLAYERS = ['Guest', 'Sam', 'Zoë']
const BOUNDS: Record<string, number> = { HiLo: 10, 'Higher/Lower': 100, 'Hot/Cold': 20, Daily: 100 }
const JUNK = ['', ' ', 'abc', '4.5', '-3', '1e3', '1001', '<img src=x>', '９９９９', '9'.repeat(60), '🎲']

/** What a player has done in one game, counted from the screen alone. */
class Tally {
  guesses = 0
  figures = { Played: 0, Won: 0, Lost: 0, 'Given up': 0 }

  end(outcome: 'Won' | 'Lost' | 'Given up'): void {
    if (this.guesses > 0) {
      this.figures.Played++
      this.figures[outcome]++
    }
    this.guesses = 0
  }
}

test(`${ACTIONS} random actions end with no error and the right statistics`, async ({ launch }) => {
  test.setTimeout(60_000 + ACTIONS * 600)
  const chance = seededChance(SEED)
  const pick = <Item>(items: readonly Item[]) => items[chance(items.length)] as Item
  const tallies = new Map(
    PLAYERS.flatMap((player) => Object.keys(BOUNDS).map((game) => [player + game, new Tally()])),
  )

  let hilo = await launch()
  let [player, screen] = ['Zoë', 'HiLo']
  const tally = () => tallies.get(player + screen) ?? new Tally()
  const isShown = (name: string) => hilo.button(name).isVisible()
  // A finished daily game says nothing more.
  const isDailyOver = () => screen === 'Daily' && tally().figures.Played > 0
  const holdDate = () => hilo.wakeAt('2026-12-25T12:00')

  await holdDate()
  await hilo.go('Hot/Cold')
  await hilo.bound.selectOption('20')
  await hilo.go('HiLo')
  await hilo.bound.selectOption('10')
  for (const name of PLAYERS.slice(1)) await hilo.addPlayer(name)

  async function guess(doubled: boolean): Promise<void> {
    if (isDailyOver()) return hilo.cell(1).click()
    const number = 1 + chance(BOUNDS[screen] ?? 0)
    await hilo.field.fill(String(number))
    const onBoard = (screen === 'Hot/Cold' || screen === 'Daily') && chance(2) === 0
    const reply = await hilo.answerTo(async () => {
      if (onBoard) return hilo.cell(number).click({ clickCount: doubled ? 2 : 1 })
      const time = Date.now()
      await hilo.enterAt(time)
      if (doubled) await hilo.enterAt(time + 40)
    })
    if (reply.startsWith('No game')) return
    tally().guesses++
    if (/is correct|You won|Congratulations/.test(reply)) tally().end('Won')
    if (reply.includes('Sorry')) tally().end('Lost')
  }

  async function actInGame(): Promise<void> {
    const roll = chance(20)
    if (screen === 'Higher/Lower' && !(await hilo.field.isVisible())) {
      if (await isShown('Start')) await hilo.giveName(pick([...JUNK, player]))
      else await hilo.press((await isShown('Yes')) ? pick(['Yes', 'Yes', 'No']) : 'Play again')
    } else if (roll < 2 && !isDailyOver()) await hilo.guess(pick(JUNK))
    else if (roll < 3 && (await isShown('Hint'))) await hilo.takeHint()
    else if (roll < 4 && (await isShown('Give up'))) {
      await (screen === 'Daily' ? hilo.giveUp() : hilo.press('Give up'))
      tally().end('Given up')
    } else if ((roll < 5 || (roll < 16 && !(await isShown('Give up')))) && (await isShown('New Game'))) {
      await hilo.press('New Game')
      tally().end('Given up')
    } else await guess(chance(3) === 0)
  }

  async function act(action: number): Promise<void> {
    const roll = chance(100)
    if (action % 70 === 0) {
      await (chance(2) ? hilo.kill() : hilo.close())
      hilo = await launch()
      await holdDate()
      await hilo.go(screen)
    } else if (roll < (screen in BOUNDS ? 8 : 40)) {
      screen = pick([...Object.keys(BOUNDS), 'HiLo', 'Hot/Cold', 'You Choose', 'Statistics', 'Settings'])
      await hilo.go(screen)
    } else if (roll > 96) await hilo.switchTo((player = pick(PLAYERS)))
    else if (screen in BOUNDS) await actInGame()
    else if (screen === 'You Choose' && roll < 55) await hilo.button('New Game').click()
    else await hilo.page.keyboard.press(pick([...'hlcu19']))
  }

  // Steps name the action that fails. Without them Playwright also slows down with every call it has made.
  for (let action = 1; action <= ACTIONS; action++) await test.step(`Action ${action}`, () => act(action))

  await hilo.go('Statistics')
  for (const name of PLAYERS) {
    await hilo.switchTo(name)
    for (const game of Object.keys(BOUNDS)) {
      const { figures } = tallies.get(name + game) ?? new Tally()
      if (game === 'Daily' && figures.Played === 0) continue
      await hilo.radio(game).check()
      if (figures.Played === 0) await expect(hilo.page.getByText(`No ${game} games yet`)).toBeVisible()
      else
        for (const [figure, count] of Object.entries(figures))
          await expect(hilo.figure(figure), `${name}, ${game}`).toHaveText(String(count))
    }
  }
  const played = [...tallies.values()].reduce((sum, { figures }) => sum + figures.Played, 0)
  console.log(`Finished games: ${played}`)
  expect(played).toBeGreaterThan(0)
})
