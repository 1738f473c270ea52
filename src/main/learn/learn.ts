import { LESSONS, type Subject } from '../../shared/learn'
import type { Move } from '../../shared/learn-calls'
import type { LearnView } from '../../shared/views/learn'
import { MODE_FACTS } from '../../shared/modes'
import { chooserOf } from '../engine/choosers'
import { localDate } from '../engine/daily'
import type { Game } from '../engine/game'
import { heldAmong } from '../engine/held'
import { gameOf, type GameRecord } from '../engine/record'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import { ATTEMPTS, attemptsOf } from './attempts'
import { lessonPlan, practicePlan } from './plans'
import { dueAmong } from './practice-round'
import { lessonProgress, nextLesson } from './progress'
import type { Tools } from './scene'
import { Session, type SessionPlan } from './session'

/** One player's Learn screen. */
export class Learn {
  /** A promise, because Practise takes a moment to deal. */
  #session: Promise<Session> | null = null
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
      pastGames: () => this.#pastGames(),
      lastWin: () => this.#lastWin(),
      noteWin: (game) => void (this.#lessonWin = fitsTree(game) ? game : this.#lessonWin),
    }
  }

  async view(): Promise<LearnView> {
    const session = await this.#session
    const attempts = attemptsOf(this.profile.collection(ATTEMPTS), this.player)
    return {
      kind: 'learn',
      lessons: LESSONS.map((id) => {
        const { isDone, done } = lessonProgress(this.profile, this.player, id)
        return { id, state: isDone ? 'done' : done > 0 ? 'begun' : 'new' }
      }),
      next: nextLesson(this.profile, this.player),
      due: dueAmong(attempts, localDate(this.world.now())).length,
      session: session?.view ?? null,
    }
  }

  /** Null closes the lesson. */
  open(subject: Subject | null): void {
    const session = (this.#session = subject && this.#begin(subject))
    // One that cannot be opened fails one view, and then gives way to the list of lessons.
    session?.catch(() => {
      if (this.#session === session) this.#session = null
    })
  }

  async move(serial: number, move: Move): Promise<void> {
    await (await this.#session)?.move(serial, move)
  }

  async #begin(subject: Subject): Promise<Session> {
    const session = new Session(await this.#planOf(subject), this.#tools)
    await session.resume()
    return session
  }

  async #planOf(subject: Subject): Promise<SessionPlan> {
    const { profile } = this
    return subject === 'practise'
      ? practicePlan(profile, this.#tools)
      : lessonPlan(subject, profile, this.#tools)
  }

  async #pastGames(): Promise<GameRecord[]> {
    const records = await this.profile.games.records(this.player)
    const held = heldAmong(records)
    return records.filter((record) => !held.has(record))
  }

  async #lastWin(): Promise<Game | null> {
    const records = await this.#pastGames()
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
