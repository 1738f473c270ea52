import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LESSONS, type LessonId, type Subject } from '../../shared/learn'
import type { Board } from '../../shared/views/learn-boards'
import { listingOf } from '../../renderer/learn/code/listings'
import { optionsOf, type Statement } from '../../shared/learn-program'
import type { CodeEdit, Move } from '../../shared/learn-calls'
import { t } from '../../shared/messages'
import { seededChance } from '../testing/chance'
import { backUp, restore } from '../testing/class'
import { open, scratchFolder, type App } from '../testing/harness'
import { answer, type AskCoach } from '../coach/questions'
import { dealRound } from './practice/round'
import { markDone } from './progress'

async function learnView(app: App) {
  await app.call('show', 'learn')
  const { screen } = await app.view()
  if (screen.kind !== 'learn') throw new Error(`The screen is ${screen.kind}`)
  return screen
}

const openLesson = (app: App, subject: Subject) =>
  app.call('show', { screen: 'learn', page: { kind: 'lesson', subject } })

async function shown(app: App) {
  const { session } = await learnView(app)
  if (!session?.scene) throw new Error('No step is showing')
  return { ...session, ...session.scene }
}

async function boardOf<Kind extends Board['kind']>(app: App, kind: Kind) {
  const { board } = await shown(app)
  expect(board.kind).toBe(kind)
  return board as Extract<Board, { kind: Kind }>
}

async function move(app: App, ...moves: Move[]) {
  for (const each of moves)
    await app.call('moveInLesson', { revision: (await shown(app)).revision, move: each })
}

const pick = (value: number): Move => ({ kind: 'pick', value })
const goTo = (value: number): Move => ({ kind: 'go-to-step', value })
const NEXT: Move = { kind: 'next' }
const stateOfFirst = async (app: App) => (await learnView(app)).lessons[0]?.state

test('every step of every lesson opens by itself, with a short prompt and something to do', async () => {
  const app = open()
  app.world.secret = 40
  for (const lesson of LESSONS) {
    await openLesson(app, lesson)
    for (const step of (await shown(app)).steps.keys()) {
      await move(app, goTo(step))
      const { prompt, canPick, choices, result } = await shown(app)
      const words = (t as (key: string, values?: object) => string)(prompt.key, prompt.values)
      expect(words.match(/[.?!](\s|$)/g)?.length, words).toBeLessThanOrEqual(2)
      expect(canPick || choices.length > 0 || result === 'done', words).toBe(true)
    }
  }
})

test('a win after a ruled-out tile does not count, and skipping to the last step does not finish a lesson', async () => {
  const app = open()
  app.world.secret = 12
  await openLesson(app, 'first-steps')
  await move(app, pick(7), pick(2), pick(11), goTo(2), { kind: 'choose', value: 2 }, NEXT)
  expect(await shown(app)).toMatchObject({ steps: [null, null, 'done'], step: 0 })
  expect(await app.call('nextLesson')).toBe('first-steps')
})

test('a move is taken once, and one that is off the board changes nothing', async () => {
  const app = open()
  await openLesson(app, 'middle')
  await move(app, goTo(1), pick(0), pick(101), { kind: 'choose', value: 5 }, { kind: 'played-back' })
  const { revision } = await shown(app)
  await Promise.all([50, 20].map((guess) => app.call('moveInLesson', { revision, move: pick(guess) })))
  expect((await boardOf(app, 'line')).turns).toEqual([{ guess: 50, reply: 'low' }])
})

test('no view of a face-down card gives its value away', async () => {
  const app = open()
  app.world.secret = 40
  await openLesson(app, 'sorted')
  await move(app, pick(3))
  expect((await boardOf(app, 'cards')).cards.filter(({ value }) => value !== null)).toHaveLength(1)
})

test('progress survives a kill, and is joined by a restore', async () => {
  const [here, there] = [open(), open()]
  await openLesson(here, 'first-steps')
  await move(here, pick(0), NEXT, pick(0))
  const restarted = open(here.folder)
  expect(await stateOfFirst(restarted)).toBe('begun')

  restarted.world.file = there.world.file = join(scratchFolder(), 'backup.json')
  await restarted.call('backUp')
  await there.call('restore')
  await openLesson(there, 'first-steps')
  expect(await shown(there)).toMatchObject({ steps: ['done', 'done', null], step: 2 })
})

test('the race at a billion sends a hundred hops at most, and exact figures', async () => {
  const app = open()
  app.world.secret = 987_654_321
  await openLesson(app, 'race')
  await move(app, pick(1_000_000_000))
  const { racers } = await boardOf(app, 'race')
  expect(racers['one-by-one']).toMatchObject({
    hops: { length: 100 },
    guesses: 987_654_321,
    mean: 500_000_000.5,
  })
  expect(racers.halving.hops.at(-1)?.guess).toBe(987_654_321)
  expect(racers.halving.growth.at(-1)).toEqual([1_000_000_000, 30])
})

test('the last game is a path on the tree, wasted guesses too', async () => {
  const app = open()
  await app.play('hilo', 73, 900, 950, 10, 73)
  await openLesson(app, 'doubling')
  await move(app, goTo(2))
  const { nodes } = await boardOf(app, 'tree')
  expect(nodes.filter(({ onPath }) => onPath).map(({ guess }) => guess)).toEqual([900, 950, 10, 73])
})

test('Practise deals the costliest guess first, and a missed one returns on later days until it is solved', async () => {
  const app = open()
  const firstDrill = async () => {
    await openLesson(app, 'practise')
    const { prompt, steps } = await shown(app)
    expect(steps).toHaveLength(10)
    return [prompt.key, (await boardOf(app, 'line')).range]
  }
  await app.play('hilo', 750, 500, 999, 750)
  expect(await firstDrill()).toEqual(['learn.practise.own', [501, 1000]])
  await move(app, pick(502), pick(750))
  expect(await shown(app)).toMatchObject({ result: 'missed', feedback: { grade: 'Costly' } })
  expect((await firstDrill())[0]).toBe('learn.practise.made-up')

  app.setClock('2026-03-02T09:00')
  expect(await firstDrill()).toEqual(['learn.practise.missed', [501, 1000]])
  await move(app, pick(750))
  app.setClock('2026-03-03T09:00')
  expect((await firstDrill())[0]).toBe('learn.practise.made-up')
})

test('a drill from Hot/Cold says so, and is drawn beside the coach’s guess', async () => {
  const app = open()
  await app.play('hot-cold', 2, 1, 2)
  await openLesson(app, 'practise')
  expect((await shown(app)).feedback?.says[1]).toEqual({
    key: 'learn.practise.hot-cold',
    values: { bound: 50 },
  })
  await move(app, { kind: 'type', text: 'one' }, { kind: 'type', text: '51' })
  expect((await shown(app)).feedback?.says.map(({ key }) => key)).toEqual([
    'app.enterWholeNumber',
    'learn.line.left',
    'learn.practise.hot-cold',
  ])
  await move(app, { kind: 'type', text: ' ١ ' })
  expect((await boardOf(app, 'splits')).splits.map(({ guess }) => guess)).toEqual([1, 15])
})

test('a drill from a game against the Liar takes its best guess', async () => {
  const app = open()
  await app.call('changeSettings', { hiloChooser: 'liar' })
  await app.play('hilo', 60, 2, 60)
  await openLesson(app, 'practise')
  expect((await shown(app)).feedback?.says.at(-1)).toEqual({ key: 'learn.practise.mayLie' })
  const [least, greatest] = (await boardOf(app, 'line')).range
  await move(app, pick(Math.floor((least + greatest) / 2)))
  expect((await shown(app)).feedback?.grade).toBe('Best')
})

test('progress is each player’s own, and follows a merge', async () => {
  const app = open()
  const guest = (await app.view()).player.id
  await openLesson(app, 'first-steps')
  await move(app, pick(0))
  await app.call('addPlayer', 'Ada')
  expect(await learnView(app)).toMatchObject({ session: null })
  expect(await stateOfFirst(app)).toBe('new')
  await app.call('mergePlayers', { from: guest, into: (await app.view()).player.id })
  expect(await stateOfFirst(app)).toBe('begun')
})

test('a move that changes nothing leaves the view as it was', async () => {
  const app = open()
  await openLesson(app, 'middle')
  const before = await learnView(app)
  await move(app, pick(0))
  expect(await learnView(app)).toEqual(before)
})

test('while a guess waits for the coach, no other is taken', async () => {
  const app = open()
  await openLesson(app, 'middle')
  await move(app, goTo(1))
  const { revision } = await shown(app)
  const first = app.call('moveInLesson', { revision, move: pick(50) })
  const meanwhile = await learnView(app)
  expect(meanwhile.session?.scene?.board).toMatchObject({ turns: [] })
  await Promise.all([
    first,
    app.call('moveInLesson', { revision: meanwhile.session?.revision ?? 0, move: pick(20) }),
  ])
  expect((await boardOf(app, 'line')).turns).toEqual([{ guess: 50, reply: 'low' }])
})

test('what is opened last stays open, and a late answer never shows another player’s lesson', async () => {
  const app = open()
  await app.play('hilo', 750, 500, 999, 750)
  await Promise.all([openLesson(app, 'practise'), openLesson(app, 'first-steps')])
  expect((await shown(app)).subject).toBe('first-steps')

  const practise = { screen: 'learn', page: { kind: 'lesson', subject: 'practise' } } as const
  const [late, added] = await Promise.all([
    app.service.call('show', practise),
    app.service.call('addPlayer', 'Ada'),
  ])
  const views = [late.view, added.view].filter(
    (view) => typeof view === 'object' && view?.player.name === 'Ada',
  )
  expect(views).toContain(added.view)
  for (const view of views) expect(view).toMatchObject({ screen: { session: null } })
})

test('a lesson whose halves are joined by a merge is done', async () => {
  const app = open()
  const guest = (await app.view()).player.id
  await openLesson(app, 'first-steps')
  await move(app, pick(0), NEXT, pick(0))
  await app.call('addPlayer', 'Ada')
  await openLesson(app, 'first-steps')
  await move(app, goTo(2), { kind: 'choose', value: 2 })
  await app.call('mergePlayers', { from: guest, into: (await app.view()).player.id })
  expect([await stateOfFirst(app), await app.call('nextLesson')]).toEqual(['done', 'middle'])
})

test('only the guesses with the mildest worst reply are shown as safest', async () => {
  const app = open()
  const safestIn = async (lesson: LessonId) => {
    await openLesson(app, lesson)
    return (await boardOf(app, 'line')).previews.filter(({ isSafest }) => isSafest).map(({ guess }) => guess)
  }
  expect(await safestIn('middle')).toEqual([50, 51])
  const inHotCold = await safestIn('beyond')
  expect([inHotCold.includes(15), inHotCold.includes(25)]).toEqual([true, false])
})

test('the Liar is not beaten by luck, and is beaten in par by the safest guesses', async () => {
  const app = open()
  app.world.secret = 15
  await openLesson(app, 'lie')
  await move(app, goTo(2), pick(15))
  const { result, feedback } = await shown(app)
  expect([result, feedback?.tone]).toEqual([undefined, 'wrong'])
  await move(app, { kind: 'choose', value: 0 })
  for (let turn = 0; turn < 10; turn++) {
    const { previews } = await boardOf(app, 'line')
    await move(app, pick(previews.find(({ isSafest }) => isSafest)?.guess ?? 0))
  }
  expect((await shown(app)).result).toBe('done')
})

test('a guess on the line that was already ruled out is called that', async () => {
  const app = open()
  await openLesson(app, 'middle')
  await move(app, goTo(1), pick(90), pick(99))
  expect((await shown(app)).feedback?.says[0]).toEqual({ key: 'learn.line.ruledOut', values: { guess: 99 } })
})

test('an off-centre guess that is graded Best has no warning, and is told why', async () => {
  const app = open()
  await app.play('hilo', 7, 50, 49, 7)
  await openLesson(app, 'practise')
  while ((await boardOf(app, 'line')).range[1] !== 49) await move(app, pick(500), NEXT)
  await move(app, pick(18))
  expect((await shown(app)).feedback).toMatchObject({
    grade: 'Best',
    says: [
      { key: 'learn.practise.asGood', values: { guess: 18, best: 25 } },
      { key: 'learn.practise.why.fair', values: { total: 4.84, bestTotal: 4.84 } },
    ],
  })
  expect((await boardOf(app, 'splits')).splits).toMatchObject([
    { guess: 18, isSafest: true },
    { guess: 25, isSafest: true },
  ])
})

test('Practise makes up Hot/Cold and Liar positions once the player has met those games', async () => {
  const app = open()
  const player = (await app.view()).player.id
  const coach: AskCoach = async (name, ...args) => answer(name, args)
  async function dealt(...lessons: LessonId[]) {
    const history = { results: [], records: app.profile.games.records(player), lessons, today: '' }
    const round = await dealRound(history, { coach, chance: seededChance(1) })
    const madeUp = round.filter(({ from, drill }) => from === 'made-up' && drill.turns.length > 0)
    return [...new Set(madeUp.map(({ drill }) => `${drill.mode} ${drill.chooser}`))].sort()
  }
  expect(await dealt('middle')).toEqual(['hilo fair'])
  expect(await dealt('lie')).toEqual(['hilo fair', 'hilo liar'])
  await app.play('hot-cold', 15, 15)
  expect(await dealt()).toEqual(['hilo fair', 'hot-cold fair'])
  await app.call('changeSettings', { hiloChooser: 'liar' })
  await app.play('hilo', 60, 60)
  expect(await dealt()).toEqual(['hilo fair', 'hilo liar', 'hot-cold fair'])
})

test.for(['code', 'bugs'] as const)('a replay of %s has other cards', async (lesson) => {
  const app = open()
  async function cardsWith(luck: number) {
    app.world.secret = luck
    await openLesson(app, lesson)
    return (await boardOf(app, 'stepper')).cards
  }
  expect(await cardsWith(1)).not.toEqual(await cardsWith(40))
})

test('a typed number turns over its own tile, once', async () => {
  const app = open()
  app.world.secret = 12
  await openLesson(app, 'first-steps')
  await move(app, { kind: 'type', text: '٨' }, { kind: 'type', text: '8' })
  expect((await boardOf(app, 'cards')).cards.filter(({ mark }) => mark)).toMatchObject([{ value: 8 }])
  expect((await shown(app)).feedback?.says[0]).toEqual({ key: 'learn.tiles.turned', values: { guess: 8 } })
})

test('Build it has a hint before any run, and a search to change on a later visit', async () => {
  const app = open()
  async function afterChoosing(key: string) {
    const value = (await shown(app)).choices.findIndex(({ label }) => Object(label).key === key)
    await move(app, { kind: 'choose', value })
    return (await shown(app)).feedback?.says[0]?.key
  }
  await openLesson(app, 'build')
  await move(app, goTo(1))
  expect(await afterChoosing('game.hint')).toBe('learn.build.obstacle.empty-gap')
  expect((await boardOf(app, 'build')).hinted).toBe('low')

  await move(app, goTo(2))
  await afterChoosing('learn.build.otherChange')
  expect(await afterChoosing('learn.build.run')).toBe('learn.build.fault.place')
  expect(await afterChoosing('game.hint')).toBe('learn.build.hint.gap')
  await move(app, { kind: 'edit', edit: { kind: 'fill', statement: 'missing', option: 2 } })
  expect(await afterChoosing('game.hint')).toBe('learn.build.hint.none')
})

test('Build it takes only the edits that a step offers', async () => {
  const app = open()
  await openLesson(app, 'build')
  const ordering = await boardOf(app, 'build')
  await move(app, { kind: 'edit', edit: { kind: 'fill', statement: 'low', option: 1 } })
  await move(app, { kind: 'edit', edit: { kind: 'append', statement: 'onMatch' } })
  expect(await boardOf(app, 'build')).toEqual(ordering)

  await move(app, goTo(1))
  const filling = await boardOf(app, 'build')
  await move(app, { kind: 'edit', edit: { kind: 'remove', statement: 'low' } })
  await move(app, { kind: 'edit', edit: { kind: 'fill', statement: 'missing', option: 4 } })
  expect(await boardOf(app, 'build')).toEqual(filling)
})

describe('work in Build it', () => {
  const edit = (edit: CodeEdit): Move => ({ kind: 'edit', edit })
  const fill = (statement: Statement, option: number) => edit({ kind: 'fill', statement, option })
  const place = (...statements: Statement[]) =>
    statements.map((statement) => edit({ kind: 'append', statement }))
  async function press(app: App, key: string) {
    const value = (await shown(app)).choices.findIndex(({ label }) => Object(label).key === key)
    await move(app, { kind: 'choose', value })
  }
  /** The task, its lines as they are indented, and what the last gap holds. */
  async function work(app: App, step?: number) {
    if (step !== undefined) {
      await openLesson(app, 'build')
      await move(app, goTo(step))
    }
    const { task, program } = await boardOf(app, 'build')
    const [, ...body] = listingOf(program, 'python')
    const lines = body.map(({ indent, text }) => indent.slice(4) + text)
    return { task, lines, missing: optionsOf(program, 'missing').indexOf(program.fills.missing ?? '') }
  }

  test('is kept across leaving and a kill, as Undo left it, and for its own player only', async () => {
    const app = open()
    await work(app, 0)
    await move(app, ...place('low', 'loop', 'mid', 'missing'), { kind: 'undo' }, goTo(1), fill('missing', 3))
    await openLesson(app, 'middle')
    const lines = ['low = 0', 'while low <= high:', '    mid = (low + high) // 2']
    for (const each of [app, open(app.folder)]) {
      expect(await work(each, 0)).toMatchObject({ lines })
      expect(await work(each, 1)).toMatchObject({ missing: 3 })
    }
    await app.call('addPlayer', 'Ada')
    expect(await work(app, 0)).toMatchObject({ lines: [] })
  })

  test('is kept across Another task, and the task last worked on comes back', async () => {
    const app = open()
    await work(app, 2)
    await move(app, fill('missing', 4))
    await press(app, 'learn.build.otherChange')
    await move(app, fill('missing', 3))
    expect(await work(open(app.folder), 2)).toMatchObject({ task: 'place', missing: 3 })
    await press(app, 'learn.build.otherChange')
    expect(await work(app)).toMatchObject({ task: 'first', missing: 4 })
  })

  test('starts afresh once the lesson is done, except where it is unfinished', async () => {
    const app = open()
    const player = (await app.view()).player.id
    for (const step of ['order', 'gaps']) markDone(app.profile, player, 'build', step)
    await work(app, 2)
    await move(app, fill('missing', 4))
    await press(app, 'learn.build.otherChange')
    await move(app, fill('missing', 2))
    await press(app, 'learn.build.run')
    expect((await shown(app)).result).toBe('done')
    await openLesson(app, 'middle')
    expect(await work(app, 2)).toMatchObject({ task: 'first', missing: 4 })
    await press(app, 'learn.build.otherChange')
    expect(await work(app)).toMatchObject({ task: 'place', missing: 1 })
  })

  test('travels in a backup, and an older copy never replaces it', async () => {
    const [here, there] = [open(), open()]
    await work(here, 0)
    await move(here, ...place('low'))
    const older = await backUp(here)
    await move(here, ...place('high'))
    await restore(there, await backUp(here))
    await restore(there, older)
    expect(await work(there, 0)).toMatchObject({ lines: ['low = 0', 'high = len(cards) - 1'] })
  })

  test('stays the kept player’s own in a merge of players', async () => {
    const app = open()
    const into = (await app.view()).player.id
    await work(app, 0)
    await move(app, ...place('low'))
    await app.call('addPlayer', 'Ada')
    await work(app, 0)
    await move(app, ...place('high'))
    await app.call('mergePlayers', { from: (await app.view()).player.id, into })
    expect(await work(open(app.folder), 0)).toMatchObject({ lines: ['low = 0'] })
  })
})
