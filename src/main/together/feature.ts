/** Together: two to six seats take turns at one computer. */
import * as v from 'valibot'
import { index } from '../../shared/calls'
import { MATCH_SETUP, type MatchSetup, type TOGETHER_CALLS } from '../../shared/together-calls'
import { parseTypedNumber } from '../../shared/typed-number'
import type { MatchView } from '../../shared/views/together'
import { parseName } from '../engine/name'
import { falseReplies } from '../engine/rules'
import type { Feature, FeatureContext } from '../feature'
import type { CollectionSpec } from '../storage/collection'
import { STRATEGIES, withGuess, withNewRound, withSecret, type Match } from './match'
import { matchView } from './match-view'

type StoredMatch = Match & { id: string }

/**
 * The one match of this computer, which has no rounds once it is ended. The feature does not list it, so no backup,
 * merge or change of player touches it.
 */
export const MATCH: CollectionSpec<StoredMatch> = {
  name: 'match',
  schema: v.object({
    id: v.string(),
    setup: MATCH_SETUP,
    rounds: v.array(v.object({ secrets: v.array(v.nullable(index)), guesses: v.array(index) })),
  }),
  keyOf: () => 'match',
}

const FIRST_SETUP: MatchSetup = {
  game: 'find',
  seats: [
    { animal: 'cat', name: '', guesser: 'person', bound: 20 },
    { animal: 'rabbit', name: '', guesser: 'person', bound: 20 },
  ],
  peopleHide: false,
  bombBound: 20,
}

export function createTogether({
  profile,
  chance,
  newId,
}: FeatureContext): Feature<typeof TOGETHER_CALLS, 'together'> {
  const matches = profile.collection(MATCH)
  const current = (): StoredMatch => matches.all[0] ?? { id: '', setup: FIRST_SETUP, rounds: [] }
  const save = (match: Match, id = current().id): void => matches.put({ ...match, id })
  const start = (setup: MatchSetup): void => save(withNewRound({ setup, rounds: [] }, chance), newId())

  function shown(): MatchView | null {
    const match = current()
    return match.rounds.length > 0 ? matchView(match, match.id) : null
  }

  /** Null if the match has moved on from that step. */
  function phaseAt(step: string): MatchView['phase'] | null {
    const view = shown()
    return view?.step === step ? view.phase : null
  }

  return {
    view: () => ({ kind: 'together', setup: current().setup, match: shown() }),
    newGame: () => (shown()?.phase.kind === 'match-over' ? () => start(current().setup) : null),

    handlers: {
      startMatch(setup) {
        const seats = setup.seats.map((seat) => ({ ...seat, name: parseName(seat.name) ?? '' }))
        if (!shown()) start({ ...setup, seats })
      },
      hideNumber({ step, text }) {
        const phase = phaseAt(step)
        if (phase?.kind !== 'hiding') return true
        const typed = parseTypedNumber(text, [1, phase.seat.bound])
        if (typed.kind === 'number') save(withSecret(current(), phase.seat.index, typed.value))
        return typed.kind === 'number'
      },
      guessInMatch({ step, text }) {
        const phase = phaseAt(step)
        if (phase?.kind !== 'guessing' || phase.seat.guesser !== 'person') return null
        const typed = parseTypedNumber(text, [1, phase.seat.bound])
        if (typed.kind !== 'number') return typed
        const by = falseReplies('high-low', phase.seat.turns, typed.value).at(-1)
        if (by) return { kind: 'ruled-out', guess: typed.value, by }
        save(withGuess(current(), typed.value))
        return null
      },
      playComputerTurn(step) {
        const phase = phaseAt(step)
        if (phase?.kind !== 'guessing' || phase.seat.guesser === 'person') return
        save(withGuess(current(), STRATEGIES[phase.seat.guesser](phase.seat.possible, chance)))
      },
      nextRound(step) {
        const kind = phaseAt(step)?.kind
        if (kind === 'round-over') save(withNewRound(current(), chance))
        if (kind === 'match-over') start(current().setup)
      },
      endMatch(step) {
        if (phaseAt(step)) save({ setup: current().setup, rounds: [] })
      },
    },
  }
}
