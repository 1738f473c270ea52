import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { begin, finishGame, gameOf, runOf, sure } from '../testing/class'
import { WEEK_1 } from '../testing/hand-ins'
import { scratchFolder, type App } from '../testing/harness'
import { sheetIn } from '../testing/workbook'

/** Everything outside Class that judges the player's first game. */
async function judgements(app: App) {
  async function session() {
    const { screen } = await app.view()
    return screen.kind === 'learn' ? screen.session : null
  }
  async function promptOf(subject: 'practise' | 'doubling', value: number) {
    await app.call('show', { screen: 'learn', page: { kind: 'lesson', subject } })
    const { revision } = sure(await session())
    await app.call('moveInLesson', { revision, move: { kind: 'go-to-step', value } })
    return (await session())?.scene?.prompt.key
  }
  async function exported(format: 'csv' | 'xlsx') {
    const file = (app.world.file = join(scratchFolder(), `games.${format}`))
    await (format === 'csv' ? app.call('exportCsv', 'everyone') : app.call('exportExcel'))
    return file
  }
  const { games, skill, strategy } = await app.statistics('hilo')
  const [heading = [], row = []] = sheetIn(await exported('xlsx'), 2)
  return {
    practise: (await promptOf('practise', 0)) === 'learn.practise.own',
    tree: (await promptOf('doubling', 2)) === 'learn.doubling.yours',
    list: games.at(-1)?.skill !== null,
    figures: skill.mean !== null || skill.grades.some(({ guesses }) => guesses > 0),
    strategy: strategy?.guesses !== 0,
    csv:
      readFileSync(await exported('csv'), 'utf8')
        .split('\n')[1]
        ?.split(',')[10] !== '',
    // An empty cell is left out of its row.
    spreadsheet: row.length === heading.length,
  }
}

test('nothing judges a game whose feedback is held, until the last game of its set is over', async () => {
  const app = await begin('Ada', { ...WEEK_1, help: true, games: 2, holdsFeedback: true })
  await app.call('guess', { game: (await gameOf(app)).id, text: '1' })
  await finishGame(app)
  const held = await judgements(app)
  expect(Object.entries(held).filter(([, isShown]) => isShown)).toEqual([])

  await app.call('nextSetGame', await runOf(app))
  await finishGame(app)
  // A set's games are listed, and never count in the figures.
  expect(Object.entries(await judgements(app)).filter(([, isShown]) => !isShown)).toEqual([
    ['figures', false],
  ])
})

test('what is offered next is the same after a good and a bad game whose feedback is held', async () => {
  async function offersAfter(...guesses: number[]) {
    const app = await begin('Ada', { ...WEEK_1, help: true, games: 4, holdsFeedback: true })
    for (let game = 0; game < 3; game++) {
      const { id } = await gameOf(app)
      for (const guess of guesses) await app.call('guess', { game: id, text: String(guess) })
      await finishGame(app)
      await app.call('nextSetGame', await runOf(app))
    }
    return [await app.call('welcome'), await app.call('nextChallenge')]
  }
  expect(await offersAfter()).toEqual(await offersAfter(1, 2, 3, 4, 5, 6))
})
