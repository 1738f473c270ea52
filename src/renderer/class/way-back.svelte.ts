/** The player who left a set for one of its lessons or puzzles, and is offered the way back. */
export const wayBack = $state<{ player: string | null }>({ player: null })
