import { randomUUID } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { needsMarks, type GameRecord } from '../engine/record'
import { Players } from '../players'
import { HEADER } from '../storage/log-copy'
import { openProfile } from '../storage/profile'
import { scratchFolder } from '../testing/harness'
import { logOf, textsIn } from '../testing/stored'
import { createMarker } from './marker'

const MARKS = { grading: 99, skill: 50, grades: 'B' }

function launch(folder: string) {
  const profile = openProfile(folder, 'here', () => {})
  const players = new Players(profile, randomUUID, Date.now)
  players.repair()
  const mark = vi.fn(async (): Promise<GameRecord['marks']> => MARKS)
  const { id } = players.current
  return {
    profile,
    id,
    mark,
    history: profile.games.history(id),
    catchUp: createMarker(profile, players, mark),
  }
}

/** A third of the games have no marks, and a third have those of an older version. */
function withGames(count: number): string {
  const folder = scratchFolder()
  const { id, history } = launch(folder)
  history.addAll(
    Array.from({ length: count }, (_, index) => ({
      id: randomUUID(),
      player: id,
      mode: 'hot-cold',
      bound: 500,
      chooser: 'fair',
      source: { kind: 'ordinary' },
      secret: 7,
      lieAt: null,
      turns: [{ guess: 7, reply: 'correct' }],
      outcome: 'won',
      firstHint: null,
      startedAt: index,
      endedAt: index,
      marks: [null, { ...MARKS, grading: 0 }, MARKS][index % 3] ?? null,
    })),
  )
  return folder
}

test('games without marks, or with outdated ones, are graded once', async () => {
  const folder = withGames(450)
  const first = launch(folder)
  await Promise.all([first.catchUp(), first.catchUp()])
  expect(first.history.summary.recent.filter(needsMarks)).toEqual([])
  await vi.waitFor(() => expect(first.history.summary.unmarked).toBe(0))
  expect(first.mark).toHaveBeenCalledTimes(300)

  const second = launch(folder)
  await second.catchUp()
  expect(second.history.records.map(({ marks }) => marks)).toEqual(Array(450).fill(MARKS))
  expect(second.mark).not.toHaveBeenCalled()
})

test('marks that arrive after a reset are not stored', async () => {
  const folder = withGames(3)
  const { profile, id, mark, catchUp } = launch(folder)
  mark.mockImplementationOnce(async () => (profile.games.erase(id), MARKS))
  await catchUp()
  expect(textsIn(folder)[logOf(id)]).toBe(`${HEADER}\n`)
})

test('marking does not make Statistics read the log again', async () => {
  const { history, catchUp } = launch(withGames(450))
  expect(history.records).toHaveLength(450)
  const read = vi.spyOn(history.log, 'read')
  await catchUp()
  await vi.waitFor(() => expect(history.summary.unmarked).toBe(0))
  expect(history.records.map(({ marks }) => marks)).toEqual(Array(450).fill(MARKS))
  expect(read).not.toHaveBeenCalled()
})
