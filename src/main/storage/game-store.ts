import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { Collection } from './collection'
import type { Disk } from './disk'
import { History } from './history'
import { isEmptyLog } from './log-copy'
import { mayHoldGames } from './other-folders'
import { UNFINISHED_GAMES } from './schemas'
import { eraseLeftovers } from './set-aside'
import type { Summary } from './summary'

const LOG_FILE = /^games-([\da-f-]{36})\.(spare\.)?jsonl$/

/** Every player's games: the unfinished ones in one small file, and the finished ones in a log for each. */
export class GameStore {
  readonly unfinishedGames: Collection<Game>
  #histories = new Map<string, History>()

  constructor(private readonly disk: Disk) {
    this.unfinishedGames = new Collection(disk, UNFINISHED_GAMES)
  }

  unfinished(player: string): readonly Game[] {
    return this.unfinishedGames.all.filter(
      (game) => game.player === player && !this.history(player).isRecorded(game),
    )
  }

  save(game: Game): void {
    this.unfinishedGames.put(game)
  }

  discard(id: string): void {
    this.unfinishedGames.remove((game) => game.id === id)
  }

  summary(player: string): Summary {
    return this.history(player).summary
  }

  /** Oldest first. */
  records(player: string): readonly GameRecord[] {
    return this.history(player).records
  }

  history(player: string): History {
    const history = this.#histories.get(player) ?? new History(this.disk, player, this.unfinishedGames)
    this.#histories.set(player, history)
    return history
  }

  /** The players who have finished games, as far as can be seen. */
  owners(): string[] {
    const unsaved = [...this.#histories].flatMap(([player, { log }]) => (log.isSaved ? [] : [player]))
    try {
      const { files, home } = this.disk
      const logs = files
        .list(home)
        .filter((file) => LOG_FILE.test(file) && !isEmptyLog(files.pathOf(home + file)))
      return [...new Set([...logs.map((file) => file.replace(LOG_FILE, '$1')), ...unsaved])]
    } catch {
      // The files in the folder cannot be read either, and have the notice.
      return unsaved
    }
  }

  /** The unread files that hold, or may hold, some of a player's games. */
  unreadOf(player: string): string[] {
    return this.disk.unread.filter((file) => mayHoldGames(file, player))
  }

  /** Erases a player's finished games with every copy, and returns the files that stood in the way. */
  erase(player: string, upTo?: number): string[] {
    const history = this.history(player)
    try {
      history.erase(upTo)
      eraseLeftovers(this.disk, player)
      return []
    } catch {
      const unread = this.unreadOf(player)
      return unread.length > 0 ? unread : history.log.files.slice(0, 1)
    }
  }

  /** Compares every log with its checksum, which finds damage while the other copy is still good. */
  async check(): Promise<void> {
    for (const history of this.owners().map((player) => this.history(player))) {
      if (!(await history.log.isAsStamped())) history.reread()
    }
    this.saveSummaries()
  }

  saveSummaries(): void {
    for (const history of this.#histories.values()) history.saveSummary()
  }
}
