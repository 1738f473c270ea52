import { seededChance } from '../src/main/testing/chance'
import {
  MatchPlay,
  mergeAWinInto,
  potterInLearn,
  PuzzleWork,
  SetWork,
  Teaching,
  tryAnotherLanguage,
} from './random/excursions'
import { Tally, type Ending } from './random/tally'
import { expect, test } from './support/fixture'

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 100)
const SEED = Number(process.env.RANDOM_SEED ?? 1)
const ACTIONS_PER_KILL = 25
const PLAYERS = ['Guest', 'Sam', 'Zoë']
const BOUNDS: Record<string, number> = { HiLo: 10, 'Higher/Lower': 100, 'Hot/Cold': 20, Daily: 100 }
const JUNK = ['', ' ', 'abc', '4.5', '-3', '1e3', '1001', '<img src=x>', '９９９９', '9'.repeat(60), '🎲']
const SECTIONS_OF_HILO: Record<string, string> = {
  Fair: 'HiLo',
  Devious: 'Devious HiLo',
  Liar: 'HiLo with a Liar',
}

test(`${ACTIONS} random actions end with no error and the right statistics`, async ({ launch }) => {
  test.setTimeout(60_000 + ACTIONS * 1500)
  const chance = seededChance(SEED)
  const pick = <Item>(items: readonly Item[]) => items[chance(items.length)] as Item
  const tally = new Tally()
  const puzzleWork = new Map(PLAYERS.map((name) => [name, new PuzzleWork()]))
  const setWork = new Map(PLAYERS.map((name) => [name, new SetWork(name)]))
  const matchPlay = new MatchPlay()
  const teaching = new Map(PLAYERS.map((name, index) => [name, new Teaching(10 * index)]))

  let hilo = await launch()
  let [player, screen] = ['Zoë', 'HiLo']
  const game = () => tally.game(player, screen)
  const end = (ending: Ending) => tally.end(player, screen, ending)
  const isShown = (name: string) => hilo.button(name).isVisible()
  // A finished daily game says nothing more.
  const isDailyOver = () => screen === 'Daily' && tally.figures(player, screen).Played > 0
  const holdDate = () => hilo.wakeAt('2026-12-25T12:00')

  await holdDate()
  for (const name of PLAYERS) {
    if (name !== 'Guest') await hilo.addPlayer(name)
    for (const mode of ['Hot/Cold', 'HiLo']) {
      await hilo.go(mode)
      await hilo.bound.selectOption(String(BOUNDS[mode]))
    }
  }

  async function guess(doubled: boolean): Promise<void> {
    // A game that was given up before any guess leaves no board.
    const hasBoard = (screen === 'Hot/Cold' || screen === 'Daily') && (await hilo.cell(1).isVisible())
    if (isDailyOver()) return hasBoard ? hilo.cell(1).click() : undefined
    const number = 1 + chance(BOUNDS[screen] ?? 0)
    await hilo.field.fill(String(number))
    const onBoard = chance(2) === 0 && hasBoard
    const reply = await hilo.answerTo(async () => {
      if (onBoard) return hilo.cell(number).click({ clickCount: doubled ? 2 : 1 })
      const time = Date.now()
      await hilo.enterAt(time)
      if (doubled) await hilo.enterAt(time + 40)
    })
    if (reply.startsWith('No game')) return
    game().guesses++
    if (/is correct|You won|Congratulations/.test(reply)) end('Won')
    if (reply.includes('Sorry')) end('Lost')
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
      end('Given up')
    } else if ((roll < 5 || (roll < 16 && !(await isShown('Give up')))) && (await isShown('New Game'))) {
      await newGame()
    } else await guess(chance(3) === 0)
  }

  async function newGame(): Promise<void> {
    const chooser = screen === 'HiLo' ? pick(Object.keys(SECTIONS_OF_HILO)) : null
    if (chooser) await hilo.chooser.selectOption(chooser)
    await hilo.press('New Game')
    end('Given up')
    game().section = SECTIONS_OF_HILO[chooser ?? ''] ?? screen
  }

  async function goOnExcursion(): Promise<void> {
    const roll = chance(21)
    if (roll > 17) await matchPlay.goOn(hilo, chance)
    else if (roll > 12) await puzzleWork.get(player)?.goOn(hilo, chance)
    else if (roll > 9) await teaching.get(player)?.goOn(hilo, chance)
    else if (roll < 4) await setWork.get(player)?.goOn(hilo, chance)
    else if (roll < 7) await potterInLearn(hilo, chance)
    else if (roll < 9) await tryAnotherLanguage(hilo, chance)
    else {
      await mergeAWinInto(hilo, player)
      tally.record(player, 'HiLo', 'Won')
    }
    await hilo.go(screen)
  }

  /** Every reply that was shown is there after the kill, and none twice. */
  async function killAndComeBack(): Promise<void> {
    const isMidGame = screen in BOUNDS && game().guesses > 0
    const before = isMidGame ? await hilo.page.locator('#guess-count').allTextContents() : []
    await hilo.kill()
    hilo = await launch()
    await holdDate()
    await hilo.go(screen)
    if (isMidGame) await expect(hilo.page.locator('#guess-count')).toHaveText(before)
    if (isMidGame && screen === 'HiLo')
      await expect(hilo.count).toHaveText(`Number of guesses: ${game().guesses}`)
  }

  async function act(action: number): Promise<void> {
    const roll = chance(100)
    if (action % ACTIONS_PER_KILL === 0) await killAndComeBack()
    else if (roll >= 90 && roll <= 96) await goOnExcursion()
    else if (roll < (screen in BOUNDS ? 8 : 40)) {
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
    await hilo.radio('HiLo').waitFor()
    for (const section of new Set([...Object.keys(BOUNDS), ...Object.values(SECTIONS_OF_HILO)])) {
      const figures = tally.figures(name, section)
      // A section with no counted game may be hidden, empty, or a list of the games from sets.
      if (figures.Played === 0 && !(await hilo.radio(section).isVisible())) continue
      await hilo.radio(section).check()
      if (figures.Played === 0) await expect(hilo.figure('Played').filter({ hasNotText: /^0$/ })).toBeHidden()
      else
        for (const [figure, count] of Object.entries(figures))
          await expect(hilo.figure(figure), `${name}, ${section}`).toHaveText(String(count))
    }
  }
  console.log(`Finished games: ${tally.played}`)
  expect(tally.played).toBeGreaterThan(0)
})
