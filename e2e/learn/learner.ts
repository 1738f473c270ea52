import { expect, type Locator, type Page } from '@playwright/test'
import { markFeedbackAsOld } from '../support/feedback'
import type { HiLo } from '../support/hilo'

/** Works the Learn screen through roles and labels. */
export class Learner {
  readonly page: Page

  constructor(
    readonly hilo: HiLo,
    /** Called at each kind of picture, for a check that all of them share. */
    readonly inspect: (place: string) => Promise<void>,
    /** Called at every scene, for a check that is quick. */
    readonly glance: () => Promise<void> = async () => {},
  ) {
    this.page = hilo.page
  }

  get cards(): Locator {
    return this.page.getByRole('toolbar', { name: 'Cards' }).getByRole('button')
  }

  /** The cards that code is searching, and its target if it has one. */
  async row(): Promise<{ cards: number[]; target: number }> {
    const target = /target\s+(\d+)/.exec(await this.page.getByRole('main').innerText())?.[1]
    return { cards: (await this.cards.allInnerTexts()).map(Number), target: Number(target) }
  }

  get slider(): Locator {
    return this.page.getByRole('slider', { name: 'Your guess on the line' })
  }

  async open(title: string): Promise<void> {
    await this.hilo.button(title).click()
    await this.page.getByRole('heading', { name: title, exact: true }).waitFor()
  }

  /** Does something, and returns the lesson's remark on it. */
  async remarkOn(action: () => Promise<unknown>): Promise<string> {
    await markFeedbackAsOld(this.page)
    await action()
    const remark = await this.page.waitForFunction(
      () => document.querySelector('#feedback > :not([data-old])')?.textContent,
    )
    await this.glance()
    return String(await remark.jsonValue())
      .replace(/\s+/g, ' ')
      .trim()
  }

  press(name: string | RegExp): Promise<string> {
    return this.remarkOn(() => this.hilo.button(name).click())
  }

  turn(place: number): Promise<string> {
    return this.remarkOn(() => this.cards.nth(place).click())
  }

  /** The focus waits on the card that is pointed at, so one key follows the arrow. */
  async followArrow(ending: RegExp): Promise<string[]> {
    const remark = await this.remarkOn(() => this.page.keyboard.press('Space'))
    return ending.test(remark) ? [remark] : [remark, ...(await this.followArrow(ending))]
  }

  guess(text: number | string): Promise<string> {
    return this.remarkOn(async () => {
      await this.hilo.field.fill(String(text))
      await this.hilo.button('Guess').click()
    })
  }

  /** Gives each wrong answer, which must have its own explanation and not let the learner on, and then the right one. */
  async answer(wrong: (string | RegExp)[], right: string | RegExp): Promise<string> {
    const explanations = new Set<string>()
    for (const name of wrong) explanations.add(await this.press(name))
    expect([...explanations].filter((remark) => remark.startsWith('Not quite.'))).toHaveLength(wrong.length)
    await expect(this.hilo.button('Next')).toBeHidden()
    const remark = await this.press(right)
    expect(remark).toMatch(/^Yes!/)
    return remark
  }

  async next(): Promise<void> {
    const step = await this.page.locator('button[aria-current=step]').getAttribute('aria-label')
    await this.hilo.button('Next').click()
    await expect(this.hilo.button(step ?? '')).not.toHaveAttribute('aria-current')
    await this.glance()
  }

  async finish(): Promise<void> {
    await this.next()
    await expect(this.page.getByRole('heading', { name: 'Lesson done!' })).toBeVisible()
  }

  async leave(): Promise<void> {
    await this.hilo.button('All lessons').first().click()
    await this.page.getByRole('list', { name: 'Lessons' }).waitFor()
  }

  async range(): Promise<[number, number]> {
    return this.slider.evaluate(({ min, max }: HTMLInputElement): [number, number] => [
      Number(min),
      Number(max),
    ])
  }

  /** Drags along the whole line, and plays a guess whose worst reply is said to need the fewest more. */
  async playByPreview(): Promise<string> {
    const best = await this.slider.evaluate(async (slider: HTMLInputElement) => {
      let best = { guess: 0, needs: Infinity }
      for (let guess = Number(slider.min); guess <= Number(slider.max); guess++) {
        slider.value = String(guess)
        slider.dispatchEvent(new Event('input', { bubbles: true }))
        await Promise.resolve()
        const needs = Number(/: (\d+) more/.exec(slider.ariaValueText ?? '')?.[1] ?? 0)
        if (needs < best.needs) best = { guess, needs }
      }
      return best.guess
    })
    const remark = await this.guess(best)
    return /Found in/.test(remark) ? remark : this.playByPreview()
  }

  async rows(table: string): Promise<string[][]> {
    const rows = this.page.getByRole('table', { name: table, exact: true }).locator('tbody tr')
    return rows.evaluateAll((all) =>
      all.map((row) => [...row.children].map(({ textContent }) => textContent.trim())),
    )
  }
}
