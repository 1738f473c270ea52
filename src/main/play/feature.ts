import { MODE_FACTS } from '../../shared/modes'
import type { PLAY_CALLS } from '../../shared/play-calls'
import type { PlayView } from '../../shared/views/play'
import { MODES, type Mode } from '../../shared/vocabulary'
import { localDate } from '../engine/daily'
import { deal, type Deal } from '../engine/game'
import { policyOf } from '../engine/sources'
import type { Feature, FeatureContext } from '../feature'
import { SEEN_NUMBERS } from '../storage/seen-numbers'
import { codeForChosenNumber, Codes } from './codes'
import { Conversation, greetingOf } from './conversation'
import { Daily } from './daily'
import { Moves } from './moves'
import { openRetry, reviewHandlers } from './reviews'
import type { Slot, SlotAddress } from './slot'
import { Slots } from './slots'
import { NewGameUndo } from './undo'

/** Long enough for the last reply and its review to be drawn first. */
const MARKING_DELAY_MS = 250

type PlayScreen = Mode | 'daily'

/** The games in progress, whichever screen shows them. */
export interface Play extends Feature<typeof PLAY_CALLS, PlayScreen> {
  /** For a game that another feature's screen shows. */
  viewOf: (address: SlotAddress) => PlayView
  start: (setup: Deal) => void
  codes: Codes
  /** Reads a player's games again from storage. */
  reload: (player: string) => void
}

export function createPlay(context: FeatureContext, markGames: () => Promise<void>): Play {
  const { profile, players, router } = context
  const { games } = profile
  const onRecorded = (): unknown => setTimeout(() => void markGames(), MARKING_DELAY_MS).unref()
  const slots = new Slots(games, context, onRecorded)
  const undo = new NewGameUndo(slots, games, context.onChange)
  const moves = new Moves(slots, undo, context)
  const conversation = new Conversation(slots, context)
  const daily = new Daily(slots, context)
  const codes = new Codes(slots, conversation, undo, context)

  /** The slot that a screen shows. */
  function addressOn(screen: PlayScreen): SlotAddress {
    if (screen === 'daily') return daily.shown
    const own = slots.addressOf(screen)
    if (router.route.page?.kind !== 'retry') return own
    const { game } = slots.peek({ ...own, source: { kind: 'retry', givenTurns: 0 } })
    return game?.mode === screen ? game : own
  }

  /** Runs a move in the game that it names. If that has gone from its slot, nothing happens. */
  function inGame<Result>(id: string, move: (slot: Slot) => Result): Result | undefined {
    const slot = slots.ofGame(players.current.id, id)
    if (!slot?.game) return undefined
    daily.keepShown(slot.game)
    return move(slot)
  }

  /** Runs a step of Higher/Lower, if that is on screen. */
  function inConversation<Result>(step: (slot: Slot) => Result): Result | undefined {
    const mode = MODES.find((each) => each === router.route.screen && MODE_FACTS[each].isConversation)
    const address = mode && addressOn(mode)
    return address?.source.kind === 'ordinary' ? step(slots.open(address)) : undefined
  }

  function newGame(mode: Mode): void {
    const slot = slots.open(addressOn(mode))
    const last = slot.game
    if (last && policyOf(last).newGame === 'same-position') return openRetry(last, 0, slots, context)
    if (MODE_FACTS[mode].isConversation && last?.greeted === undefined) return conversation.startOver(slot)
    const { game, opening } = slots.dealFresh(mode)
    undo.replace({ ...game, ...greetingOf(last) }, opening)
  }

  return {
    collections: () => [profile.collection(SEEN_NUMBERS)],
    handlers: {
      undoNewGame: () => undo.undo(),
      guess: ({ game, text }) => inGame(game, (slot) => moves.guess(slot, text)) ?? false,
      beginTyping: (game) => inGame(game, () => {}),
      giveUp: (game) => inGame(game, (slot) => moves.giveUp(slot)),
      hint: (game) => inGame(game, (slot) => moves.hint(slot)),
      prepareHint: (game) => moves.prepareHint(slots.ofGame(players.current.id, game)?.game ?? null),

      giveName: (text) => inConversation((slot) => conversation.giveName(slot, text)) ?? false,
      declineAnotherGame: () => inConversation((slot) => conversation.declineAnotherGame(slot)),
      playAsGreeted() {
        undo.expire()
        inConversation((slot) => conversation.playAsGreeted(slot))
      },

      ...reviewHandlers(slots, context),

      enterCode: (text) => codes.enter(text),
      answerCodePrompt: (replace) => codes.answer(replace),
      makeCode: codeForChosenNumber,
    },

    open({ screen, page }) {
      if (screen === 'daily' && page) daily.open(page.kind === 'day' ? page.date : localDate(context.now()))
    },
    /** Deals the game that the screen opens with, if it has one and that is missing. */
    prepare({ screen }) {
      if (screen === 'daily') return daily.prepare()
      if (slots.peek(addressOn(screen)).game || MODE_FACTS[screen].isConversation) return
      const { game, opening } = slots.dealFresh(screen)
      slots.showUnsaved(game, opening)
    },
    view({ screen }) {
      const slot = slots.peek(addressOn(screen))
      return {
        ...slot.view(games),
        playAsOffer: conversation.playAsOffer(slot),
        daily: screen === 'daily' ? daily.view() : null,
      }
    },
    newGame: ({ screen }) => (screen === 'daily' ? null : () => newGame(screen)),
    leave() {
      undo.expire()
      daily.leave()
    },

    viewOf: (address) => slots.peek(address).view(games),
    start: (setup) => slots.begin(deal(setup, context)),
    codes,
    reload(player) {
      undo.expire()
      undo.recordReplacedGames(player)
      slots.closeAll(player)
    },
  }
}
