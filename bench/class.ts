import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { makeHandIn, type HandIn } from '../src/main/class/hand-in/format'
import { byKind, type Decision, type Draft } from '../src/main/class/store/decisions'
import type { CodedSet } from '../src/main/engine/codes'
import { homeOf } from '../src/main/storage/format'
import { seededChance, upTo } from '../src/main/testing/chance'
import { atRandom, counting, halving, handInBy, WEEK_1 } from '../src/main/testing/hand-ins'
import { click } from './support/player'
import { hiloProfile } from './support/profiles'
import { compare, repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'

const PUPILS = 30
const HOT_COLD: CodedSet = { ...WEEK_1, mode: 'hot-cold', bound: 1000 }
const DECISIONS = 10_000
const OPENED = 'main:has(#class-report) .card button'
/** Fewer than HiLo reads at once. */
const SETS_IN_A_DROP = 100

export async function classroom(): Promise<void> {
  console.log('\nClass: from dropping a chat log on the window until every row is painted')
  for (const [pupils, limit] of [
    [PUPILS, 500],
    [500, 3000],
  ] as const) {
    const { rows } = await repeat(
      async () =>
        RunningApp.use(HILO, await hiloProfile(), (app) => openAndDrop(app, classOf(WEEK_1, pupils))),
      3,
    )
    show(`${pupils} pupils with three games each, ms`, rows, limit)
  }

  const { rows, progress, again } = await repeat(async () => {
    const profile = await hiloProfile()
    const first = await RunningApp.use(HILO, profile, (app) => openAndDrop(app, hotColdClass()))
    return {
      ...first,
      again: (await RunningApp.use(HILO, profile, (app) => openAndDrop(app, hotColdClass()))).rows,
    }
  }, 3)
  show(`${PUPILS} pupils in Hot/Cold to 1000, ms`, rows, 2000)
  show('  until their progress shows, ms', progress, 200)
  show('  the same after a restart, ms', again, 500)
  await manySets()
}

/** Leaves the app grading a class's games of Hot/Cold, which takes it seconds. */
export async function startGrading(app: RunningApp): Promise<void> {
  await click(app, 'Class', OPENED)
  await drop(app, hotColdClass(), 0)
}

async function manySets(): Promise<void> {
  console.log(`With 200 sets of ${PUPILS} pupils and ${DECISIONS} decisions stored, then with 20 sets`)
  const profiles = { many: withDecisions(await profileWith(200)), few: await profileWith(20) }
  let late = 0
  const measure = (profile: string) =>
    RunningApp.use(HILO, profile, async (app) => {
      await app.settle()
      const open = await click(app, 'Class', OPENED)
      await app.settle()
      const add = (await drop(app, [handInBy(`Late ${late++}`, { set: { ...WEEK_1, seed: 1 } })], PUPILS + 1))
        .rows
      await leave(app)
      return { launch: app.launchMs, open, add }
    })
  const times = await repeat(async () => {
    const [many, few] = [await measure(profiles.many), await measure(profiles.few)]
    return { ...many, fewLaunch: few.launch, fewOpen: few.open, fewAdd: few.add }
  }, 7)
  compare('opening Class, ms', times.open, times.fewOpen, (few) => 2 * few)
  compare('adding one hand-in, ms', times.add, times.fewAdd, (few) => 2 * few)
  // Launches vary by about so much.
  compare('launch, ms', times.launch, times.fewLaunch, (few) => 1.05 * few)
}

async function profileWith(sets: number): Promise<string> {
  const profile = await hiloProfile()
  for (let first = 1; first <= sets; first += SETS_IN_A_DROP) {
    const seeds = upTo(Math.min(sets, first + SETS_IN_A_DROP - 1), first)
    const handIns = seeds.flatMap((seed) => classOf({ ...WEEK_1, seed }, PUPILS))
    await RunningApp.use(HILO, profile, (app) => openAndDrop(app, handIns, PUPILS))
  }
  return profile
}

/** The teacher has renamed pupils, given work to them, and hidden names, so many times. */
function withDecisions(profile: string): string {
  const path = (name: string): string => join(profile, 'data', homeOf(hostname()), `${name}.json`)
  const file = JSON.parse(readFileSync(path('class-decisions'), 'utf8')) as { classDecisions: Decision[] }
  const { classDecisions: decisions } = file
  const work = byKind(decisions)['work-added']
  const player = decisions.find((each) => each.player)?.player ?? null
  for (const [index, { set, run, name, pupil }] of [...work, ...work].slice(0, DECISIONS).entries()) {
    const drafts: Draft[] = [
      { kind: 'pupil-renamed', pupil, name },
      { kind: 'work-given', set, run, pupil },
      { kind: 'names-hidden', set, areHidden: false },
    ]
    const stamp = { id: randomUUID(), at: Date.now() - DECISIONS + index, player }
    decisions.push({ ...stamp, ...(drafts[index % drafts.length] as Draft) })
  }
  for (const name of ['class-decisions', 'class-decisions.spare'])
    writeFileSync(path(name), JSON.stringify(file, null, '\t'))
  return profile
}

/** One in five counts by ones, which makes for long games. */
function classOf(set: CodedSet, pupils: number): HandIn[] {
  return upTo(pupils).map((pupil) =>
    handInBy(`Pupil ${pupil}`, { set, way: pupil % 5 === 0 ? counting : halving }),
  )
}

/** No two play alike, so that the coach can reuse little. */
function hotColdClass(): HandIn[] {
  const way = atRandom(seededChance(1))
  return upTo(PUPILS).map((pupil) => handInBy(`Pupil ${pupil}`, { set: HOT_COLD, way }))
}

async function openAndDrop(app: RunningApp, handIns: HandIn[], rows = handIns.length) {
  await click(app, 'Class', OPENED)
  await app.settle()
  const times = await drop(app, handIns, rows)
  await leave(app)
  return times
}

/** A launch is timed until a game takes a key. */
function leave(app: RunningApp): Promise<number> {
  return click(app, 'HiLo', 'main input:focus')
}

/** Gives the times until grading is seen to be under way, and until so many rows are painted. */
function drop(app: RunningApp, handIns: HandIn[], rows: number): Promise<{ progress: number; rows: number }> {
  return app.run(
    async (log, rows) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([log], 'chat.txt'))
      const start = performance.now()
      async function until(isThere: () => boolean): Promise<number> {
        while (!isThere()) {
          if (performance.now() - start > 120_000) throw new Error('The pupils did not appear')
          await new Promise(requestAnimationFrame)
        }
        // A task that is queued during a frame runs once that frame is painted.
        await new Promise((painted) => setTimeout(painted))
        return performance.now() - start
      }
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
      return {
        progress: await until(() => document.querySelector('progress, tbody tr') !== null),
        rows: await until(() => document.querySelectorAll('tbody tr').length >= rows),
      }
    },
    handIns.map((handIn) => `[09:41] ${handIn.name}: ${makeHandIn(handIn)}`).join('\n'),
    rows,
  )
}
