import type { Review } from '../../shared/views/coach'
import type { Section } from '../../shared/vocabulary'
import type { Game } from '../engine/game'
import { replay, type GameRecord } from '../engine/record'
import { firstAttempts } from '../statistics/counting'
import { digestOf, type Digest } from '../storage/digest'
import type { Profile } from '../storage/profile'

/** Long enough for the last reply and its review to be drawn first. */
const FILING_DELAY_MS = 250

/** Finished games, whether they still wait in the saved games or have been graded and filed in history. */
export class Archive {
  /** Records known not to be in history, which spares reading a history file to find out. */
  #unfiled = new Set<string>()
  #filing = Promise.resolve()

  constructor(
    private readonly profile: Profile,
    private readonly review: (game: Game) => Promise<Review | null>,
  ) {}

  add(record: GameRecord): void {
    this.profile.games.put(record)
    this.#unfiled.add(record.id)
    setTimeout(() => void this.fileWaiting(), FILING_DELAY_MS).unref()
  }

  fileWaiting(): Promise<void> {
    // A record that could not be graded is still safe where it is, and gets another try next time.
    return (this.#filing = this.#filing.then(() => this.#gradeAndFile()).catch(console.error))
  }

  find(id: string): GameRecord | undefined {
    return this.profile.games.finished.find((record) => record.id === id) ?? this.profile.history.find(id)
  }

  /** Everyone's records, or one player's, oldest first. */
  async records(player?: string): Promise<GameRecord[]> {
    await this.fileWaiting()
    const all = (await this.profile.history.all()).concat(this.#waiting())
    const wanted = player === undefined ? all : all.filter((record) => record.player === player)
    return wanted.sort((one, other) => one.endedAt - other.endedAt || one.startedAt - other.startedAt)
  }

  owners(): string[] {
    return this.#digests().flatMap(({ players }) => players)
  }

  dailyAttempts(player: string): Map<string, Digest['dailies'][number]> {
    return firstAttempts(
      this.#digests().flatMap(({ dailies }) => dailies.filter((each) => each.player === player)),
    )
  }

  batting(player: string, section: Section): { played: number; won: number } {
    const tallies =
      section === 'daily'
        ? [...this.dailyAttempts(player).values()].map(({ won }) => ({ played: 1, won: Number(won) }))
        : this.#digests().flatMap(({ tallies }) =>
            tallies.filter((tally) => tally.player === player && tally.section === section),
          )
    return tallies.reduce((sum, { played, won }) => ({ played: sum.played + played, won: sum.won + won }), {
      played: 0,
      won: 0,
    })
  }

  async erase(player: string): Promise<void> {
    this.profile.games.remove((entry) => entry.player === player && 'outcome' in entry)
    await this.profile.history.removePlayer(player)
  }

  #digests(): Digest[] {
    return [...this.profile.history.digests(), digestOf(this.#waiting())]
  }

  #waiting(): GameRecord[] {
    const { games, history } = this.profile
    return games.finished.filter(({ id }) => this.#unfiled.has(id) || !history.find(id))
  }

  async #gradeAndFile(): Promise<void> {
    const { games, history } = this.profile
    for (const record of games.finished) {
      const review = await this.review(replay(record))
      const wasErasedMeanwhile = !games.finished.includes(record)
      if (wasErasedMeanwhile) continue

      const marks = review && {
        skill: review.skill,
        grades: review.rows.map(({ grade }) => grade[0]).join(''),
      }
      this.#unfiled.delete(record.id)
      if (history.add({ ...record, marks })) games.remove(({ id }) => id === record.id)
    }
  }
}
