/** Things that a player does between guesses. None may disturb a game, or count where it should not. */
import { expect } from '@playwright/test'
import { makeHandIn } from '../../src/main/class/hand-in/format'
import { makeSetCode } from '../../src/main/engine/codes'
import { drawItem, type Chance } from '../../src/main/engine/chance'
import { counting, halving, handInBy, WEEK_1 } from '../../src/main/testing/hand-ins'
import type { HiLo } from '../support/hilo'
import { CHAPTER_NAMES, difficultyMenu, openLevel, pricesOn, puzzleResult } from '../support/puzzles'
import { endMatch, litTiles, lookAtNewBoard, resultOf, turnOf } from '../support/together'

const SET = {
  mode: 'hilo',
  bound: 10,
  chooser: 'fair',
  games: 3,
  help: true,
  sameNumbers: false,
  holdsFeedback: false,
  lessons: [],
  chapters: [],
} as const

/** Presses whatever Learn offers, in whichever lesson that leads to. */
export async function potterInLearn(hilo: HiLo, chance: Chance): Promise<void> {
  await hilo.go('Learn')
  const buttons = hilo.page.getByRole('main').getByRole('button', { disabled: false })
  for (let press = 0; press < 4; press++) {
    await buttons.first().waitFor()
    // By key, since a lesson may replace the button before a click could aim at it.
    await buttons.evaluateAll((all, lot) => all[lot % all.length]?.focus(), chance(1000))
    await hilo.page.keyboard.press('Space')
  }
}

export async function tryAnotherLanguage(hilo: HiLo, chance: Chance): Promise<void> {
  await hilo.go('Settings')
  const menu = hilo.page.locator('select:has(option[lang])')
  await menu.waitFor()
  const codes = await menu.locator('option[lang]').evaluateAll((all) => all.map(({ lang }) => lang))
  for (const code of [codes[chance(codes.length)] ?? 'en', 'en']) {
    await menu.selectOption(code)
    await expect(hilo.page.locator('html')).toHaveAttribute('lang', code)
  }
}

/** Wins one game of HiLo under a new name, and merges that into the player. */
export async function mergeAWinInto(hilo: HiLo, player: string): Promise<void> {
  await hilo.addPlayer('Twin')
  await hilo.go('HiLo')
  await hilo.bound.selectOption('10')
  await hilo.press('New Game')
  await hilo.halve(1, 10)
  await hilo.editPlayer('Twin')
  await hilo.button('Merge Twin').click()
  await hilo.dialog.getByRole('combobox', { name: 'The same person as' }).selectOption(player)
  await hilo.button('Merge players').click()
  await expect(hilo.dialog).toContainText(`${player} now has the games of Twin.`)
  await hilo.button('Close').click()
  await expect(hilo.button(`Player: ${player}`)).toBeVisible()
}

/** One player's way through one set after another. */
export class SetWork {
  #seed = 0
  #game = 1
  #guesses = 0

  constructor(private readonly player: string) {}

  /** Enters the code again, finds the set as it was left, and makes one guess. */
  async goOn(hilo: HiLo, chance: Chance): Promise<void> {
    await hilo.enterCode(makeSetCode({ ...SET, seed: this.#seed }))
    await hilo.textbox('Your name').fill(this.player)
    await hilo.button('Start').click()
    await hilo
      .button(/^Yes, I am/)
      .first()
      .click()
    await expect(hilo.page.getByRole('heading', { name: `Game ${this.#game} of ${SET.games}` })).toBeVisible()
    await expect(hilo.count).toHaveText(`Number of guesses: ${this.#guesses++}`)
    if (!(await hilo.guess(1 + chance(SET.bound))).includes('is correct')) return

    this.#guesses = 0
    if (this.#game++ < SET.games) await hilo.press('Next game')
    else {
      await expect(hilo.page.getByText(`finished all ${SET.games} games`)).toBeVisible()
      this.#seed++
      this.#game = 1
    }
  }
}

/** One player's class, and a count of its own to hold the headline against. */
export class Teaching {
  /** For each set, who has handed in, and whether they halved. */
  #sets = [new Map<string, boolean>(), new Map<string, boolean>()]
  /** The same, in the order in which they were first collected. */
  #order: Map<string, boolean>[] = []

  /** `seed` keeps this teacher's sets apart from any other's. */
  constructor(private readonly seed: number) {}

  /** Collects one hand-in, and sometimes removes its pupil from the class again. */
  async goOn(hilo: HiLo, chance: Chance): Promise<void> {
    const [index, name] = [chance(this.#sets.length), `Pupil ${'ABCD'.charAt(chance(4))}`]
    const handedIn = this.#sets[index] ?? new Map<string, boolean>()
    if (!this.#order.includes(handedIn)) this.#order.push(handedIn)
    // These are always more than half of a set's pupils or of the class, so both sets fall to one class.
    const regulars = ['Pupil A', 'Pupil B']
    for (const each of [...regulars, name]) {
      const halves = handedIn.get(each) ?? chance(2) === 0
      handedIn.set(each, halves)
      const set = { ...WEEK_1, seed: this.seed + index }
      const text = makeHandIn(handInBy(each, { set, way: halves ? halving : counting }))
      await hilo.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
      // The second press leads from wherever Class was left to its first page.
      await hilo.go('Class')
      await hilo.go('Class')
      await hilo.button('Enter a code').waitFor()
      await hilo.button('Paste hand-ins').click()
      await hilo.button(each).waitFor()
    }
    if (!regulars.includes(name) && chance(4) === 0) {
      await hilo.button(name).click()
      await hilo.button(/^Remove (pupil|from this set)$/).click()
      handedIn.delete(name)
    }
    // A pupil whose first work is in the later set is not missing from the earlier.
    const expected = this.#order.slice(0, this.#order.indexOf(handedIn) + 1)
    const pupils = new Set(expected.flatMap((each) => [...each.keys()])).size
    const halvers = [...handedIn.values()].filter(Boolean).length
    await expect(hilo.page.getByRole('heading', { name: `${halvers} of ${pupils} ha` })).toBeVisible()
  }
}

/** One player's tries at a few puzzles, each of which must be as it was left. */
export class PuzzleWork {
  #lastReplies = new Map<string, string>()
  /** What Endless last showed at each difficulty. */
  #inHand = new Map<string, unknown>()

  goOn(hilo: HiLo, chance: Chance): Promise<void> {
    return chance(2) === 0 ? this.#inEndless(hilo, chance) : this.#onLadder(hilo, chance)
  }

  async #inEndless(hilo: HiLo, chance: Chance): Promise<void> {
    const shown = async () => [
      await pricesOn(hilo),
      await hilo.feedback.textContent(),
      await hilo.page.locator('#run').textContent(),
    ]
    const difficulty = drawItem(['Easy', 'Medium', 'Hard'], chance)
    await openLevel(hilo, 'Endless', () => difficultyMenu(hilo).selectOption(difficulty))
    if (this.#inHand.has(difficulty)) expect(await shown()).toEqual(this.#inHand.get(difficulty))
    // The deals are not seeded, so the same draws are made whatever they are.
    const [move, guesses] = [chance(4), [1 + chance(6), 1 + chance(6), 1 + chance(6)]]
    if (await puzzleResult(hilo).isVisible()) await hilo.press('Next puzzle')
    else if (move === 0) await hilo.press('Start again')
    for (const guess of guesses) if (await puzzleResult(hilo).isHidden()) await hilo.guess(guess)
    this.#inHand.set(difficulty, await shown())
  }

  async #onLadder(hilo: HiLo, chance: Chance): Promise<void> {
    const level = `${CHAPTER_NAMES[chance(CHAPTER_NAMES.length)]} 2`
    await openLevel(hilo, level)
    const before = this.#lastReplies.get(level)
    if (before) await expect(hilo.feedback).toHaveText(before)
    if (before && chance(4) === 0) await hilo.press(chance(2) === 0 ? 'Undo' : 'Start again')
    const reply = await hilo.guess(1 + chance(3))
    // A finished try begins afresh when it is opened again.
    if (await puzzleResult(hilo).isVisible()) this.#lastReplies.delete(level)
    else this.#lastReplies.set(level, reply)
  }
}

/** The computer's one match, which every player finds as the last one left it. */
export class MatchPlay {
  #shown: string | undefined

  /** Makes one move, in a new match now and then. */
  async goOn(hilo: HiLo, chance: Chance): Promise<void> {
    // The numbers are not seeded, so the same draws are made whatever they are.
    const [startsAgain, game, lot] = [
      chance(8) === 0,
      drawItem(['Find it first', 'Bomb'], chance),
      chance(1000),
    ]
    const main = hilo.page.getByRole('main')
    await hilo.go('Together')
    if (this.#shown) await expect(main).toHaveText(this.#shown)
    if (await resultOf(hilo).isVisible()) await hilo.button(/^(Next round|Rematch)/).click()
    if (this.#shown && startsAgain) await endMatch(hilo)
    if (!this.#shown || startsAgain) {
      await hilo.radio(game).check()
      await hilo.button('Start match').click()
    }
    await lookAtNewBoard(hilo)
    const turn = (await turnOf(hilo).textContent()) ?? ''
    await litTiles(hilo)
      .nth(lot % (await litTiles(hilo).count()))
      .dblclick()
    await resultOf(hilo)
      .or(turnOf(hilo).filter({ hasNotText: turn }))
      .waitFor()
    this.#shown = (await main.textContent()) ?? ''
  }
}
