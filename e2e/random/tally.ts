export type Ending = 'Won' | 'Lost' | 'Given up'

/** What the players have done, counted from the screen alone. */
export class Tally {
  #games = new Map<string, { section: string; guesses: number }>()
  #figures = new Map<string, Record<Ending | 'Played', number>>()

  /** The game that a player has going on a screen, and the section of Statistics that it counts in. */
  game(player: string, screen: string) {
    const game = this.#games.get(player + screen) ?? { section: screen, guesses: 0 }
    this.#games.set(player + screen, game)
    return game
  }

  figures(player: string, section: string) {
    const figures = this.#figures.get(player + section) ?? { Played: 0, Won: 0, Lost: 0, 'Given up': 0 }
    this.#figures.set(player + section, figures)
    return figures
  }

  record(player: string, section: string, ending: Ending): void {
    const figures = this.figures(player, section)
    figures.Played++
    figures[ending]++
  }

  end(player: string, screen: string, ending: Ending): void {
    const game = this.game(player, screen)
    if (game.guesses > 0) this.record(player, game.section, ending)
    game.guesses = 0
  }

  get played(): number {
    return [...this.#figures.values()].reduce((sum, { Played }) => sum + Played, 0)
  }
}
