import { LESSONS, type LessonId } from '../../shared/learn'
import type { Move } from '../../shared/learn-calls'
import { say, type LearnView, type SessionView } from '../../shared/learn-views'
import { MODE_FACTS } from '../../shared/modes'
import { chooserOf } from '../engine/choosers'
import { localDate } from '../engine/daily'
import type { Game } from '../engine/game'
import { gameOf } from '../engine/record'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import { STEPS } from './lessons'
import { solve } from './parts/puzzle'
import { dealRound, dueAmong } from './puzzles'
import type { Tools } from './scene'
import { Session, type Plan } from './session'
import { ATTEMPTS, nextLesson, PROGRESS, progressIn, type Attempt } from './stored'

/** One player's Learn screen. */
export class Learn {
  #session: Session | null = null
  #lessonWin: Game | null = null
  readonly #tools: Tools

  constructor(
    private readonly player: string,
    private readonly profile: Profile,
    private readonly world: World,
  ) {
    this.#tools = {
      ...world,
      player,
      lastWin: () => this.#lastWin(),
      noteWin: (game) => void (this.#lessonWin = fitsTree(game) ? game : this.#lessonWin),
    }
  }

  get view(): LearnView {
    const progress = this.profile.collection(PROGRESS)
    return {
      lessons: LESSONS.map((id) => {
        const { isDone, steps } = progressIn(progress, this.player, id)
        return { id, state: isDone ? 'done' : steps.length > 0 ? 'begun' : 'new' }
      }),
      next: nextLesson(progress, this.player),
      due: dueAmong(this.#attempts, localDate(this.world.now())).length,
      session: this.#session?.view ?? null,
    }
  }

  async open(subject: SessionView['subject'] | null): Promise<LearnView> {
    const plan = subject && (subject === 'practise' ? await this.#practice() : this.#lesson(subject))
    const session = plan && new Session(plan, this.#tools)
    await session?.resume()
    this.#session = session
    return this.view
  }

  async move(serial: number, move: Move): Promise<LearnView> {
    await this.#session?.move(serial, move)
    return this.view
  }

  get #attempts(): Attempt[] {
    return this.profile.collection(ATTEMPTS).all.filter(({ player }) => player === this.player)
  }

  /** A lesson that was begun goes on where it was left, and one that was finished starts afresh. */
  #lesson(lesson: LessonId): Plan {
    const progress = this.profile.collection(PROGRESS)
    const steps = STEPS[lesson]
    const coversAll = (done: number[]): boolean => steps.every((_, step) => done.includes(step))
    const before = progressIn(progress, this.player, lesson)
    const onResult = (step: number): void => {
      const now = progressIn(progress, this.player, lesson)
      const done = [...new Set([...now.steps, step])]
      progress.put({ ...now, steps: done, isDone: now.isDone || coversAll(done) })
    }
    return { subject: lesson, steps, done: coversAll(before.steps) ? [] : before.steps, onResult }
  }

  async #practice(): Promise<Plan> {
    const { player, profile, world } = this
    const records = await profile.games.records(player)
    const round = await dealRound(
      { attempts: this.#attempts, records, today: localDate(world.now()) },
      this.#tools,
    )
    return {
      subject: 'practise',
      steps: round.map(({ puzzle, from }) => solve(puzzle, say(`learn.practise.${from}`))),
      done: [],
      onResult(step, result) {
        const dealt = round[step]
        if (!dealt || (dealt.from === 'made-up' && result === 'done')) return
        const at = world.now()
        const missedOn = result === 'missed' ? localDate(at) : null
        profile.collection(ATTEMPTS).put({ ...dealt.puzzle, player, at, missedOn })
      },
    }
  }

  async #lastWin(): Promise<Game | null> {
    const records = await this.profile.games.records(this.player)
    const record = records.findLast((each) => each.outcome === 'won' && fitsTree(each))
    return record && record.endedAt > (this.#lessonWin?.startedAt ?? -Infinity)
      ? gameOf(record)
      : this.#lessonWin
  }
}

const MOST_ROWS_DRAWN = 200

/** A tree has two branches at each guess, and every reply on it is true. */
function fitsTree(game: Pick<Game, 'mode' | 'chooser' | 'turns'>): boolean {
  return (
    MODE_FACTS[game.mode].rules === 'high-low' &&
    !chooserOf(game).mayLie &&
    game.turns.length <= MOST_ROWS_DRAWN
  )
}
