import { makeHandIn } from '../../src/main/class/hand-in/format'
import { parseSetCode, type CodedSet } from '../../src/main/engine/codes'
import { counting, handInBy, WEEK_1 } from '../../src/main/testing/hand-ins'
import { expect, test } from '../support/fixture'
import { tour } from '../support/tour'

const HOMEWORK: CodedSet = { ...WEEK_1, games: 1, lessons: ['middle', 'race'], chapters: ['hearts'] }

test(
  'a teacher’s results, progress and dialogs',
  tour(async ({ hilo, stopAt }) => {
    const { page } = hilo
    const results = page.getByRole('table', { name: 'Class results' })

    async function paste(...texts: string[]): Promise<void> {
      await hilo.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), texts.join('\n'))
      await hilo.button('Paste hand-ins').click()
    }

    async function visitDialog(button: string | RegExp, place: string, shown = hilo.dialog): Promise<void> {
      await hilo.button(button).first().click()
      await shown.waitFor()
      await stopAt(place)
      await page.keyboard.press('Escape')
    }

    await hilo.go('Class')
    await hilo.button('New set').click()
    await hilo.textbox('Set name').fill('WEEK 1')
    await hilo.textbox('Class name').fill('7B')
    await page.getByRole('combobox', { name: 'Games', exact: true }).selectOption('2')
    await hilo.button('Make set').click()
    const code = (await page.locator('#set-code').textContent()) ?? ''

    const set = parseSetCode(code) ?? WEEK_1
    const texts = [
      handInBy('ADA', { set }),
      handInBy('BO', { set, way: counting }),
      handInBy('BO', { set, id: 'another', games: 1 }),
    ].map(makeHandIn)
    await paste(...texts, texts[0]?.replace('ADA', 'EVE') ?? '')
    await expect(results.getByRole('rowheader')).toHaveCount(2)
    await stopAt('the results, with a question')
    await visitDialog('Someone else…', 'giving a hand-in')
    await hilo.button('BO').first().click()
    await expect(results.getByRole('rowheader')).toHaveCount(texts.length)
    await visitDialog(/guess/, 'a pupil’s review', hilo.review)
    await visitDialog('Charts', 'the charts')
    await visitDialog('Move set', 'moving a set')
    await visitDialog('BO', 'a pupil with two attempts', hilo.button('Remove from this set'))

    await hilo.button('7B').click()
    await hilo.button('Add names').click()
    await hilo.textbox('Names').fill('7B 2026\n101\tLANE, ADA\tA@B.C\n102\tKHAN, SAM\t\n103\tKHAN, SAM\t')
    await expect(hilo.dialog.getByRole('status')).toContainText('2 pupils will be added')
    await stopAt('adding names')
    await hilo.button('Add').click()
    await paste(makeHandIn(handInBy('ADA', { set: HOMEWORK, lessons: 1 })))
    await expect(page.getByRole('table', { name: 'Class progress' }).getByRole('columnheader')).toHaveCount(4)
    await stopAt('the progress of a class')
    await hilo.button(/^Set /).click()
    await results.waitFor()
    await stopAt('the results of homework')
    await visitDialog('Excuse', 'excusing pupils')
    await hilo.go('Class')
    await hilo.button('Class progress').waitFor()
    await stopAt('the classes')
  }),
)
