import { MODE_FACTS } from '../../shared/modes'
import type { PLAY_CALLS } from '../../shared/play-calls'
import type { CodePrompt } from '../../shared/views/codes'
import type { PlayView } from '../../shared/views/play'
import type { Mode, Screen } from '../../shared/vocabulary'
import { localDate } from '../engine/daily'
import { deal, type Deal } from '../engine/game'
import { policyOf } from '../engine/sources'
import type { Feature, FeatureContext } from '../feature'
import { SEEN_NUMBERS } from '../storage/seen-numbers'
import { codeForChosenNumber, Codes } from './codes'
import { Conversation, greetingOf } from './conversation'
import { Daily } from './daily'
import { freshDealer } from './fresh-game'
import { Moves } from './moves'
import { playView } from './play-view'
import { Retry } from './retry'
import { reviewHandlers } from './reviews'
import type { Slot } from './slot'
import { placeOfMode, Slots, type SlotAddress } from './slots'
import { NewGameUndo } from './undo'

/** Long enough for the last reply and its review to be drawn first. */
const MARKING_DELAY_MS = 250

type PlayScreen = Mode | 'daily'

function isPlayScreen(screen: Screen): screen is PlayScreen {
  return screen === 'daily' || screen in MODE_FACTS
}

/** The games that players have going, whichever screen shows them. */
export interface Play extends Feature<typeof PLAY_CALLS, PlayScreen> {
  /** For a game that another feature's screen shows. */
  viewOf: (place: SlotAddress) => PlayView
  start: (setup: Deal) => void
  receiveCode: (text: string) => void
  codePrompt: () => CodePrompt | null
  dropCodePrompt: () => void
  /** Takes up a player's games afresh from what is stored. */
  reload: (player: string) => void
}

export function createPlay(context: FeatureContext, markGames: () => Promise<void>): Play {
  const { profile, players, router } = context
  const { games } = profile
  const tools = { ...context, onRecorded: () => setTimeout(() => void markGames(), MARKING_DELAY_MS).unref() }
  const slots = new Slots(games, tools)
  const dealFresh = freshDealer(players, tools)
  const undo = new NewGameUndo(slots, games, tools.onChange)
  const beforeMove = (): void => undo.lapse()
  const moves = new Moves(slots, games, { ...tools, beforeMove })
  const conversation = new Conversation(slots, players, dealFresh)
  const daily = new Daily(slots, profile, players, tools)
  const codes = new Codes(slots, profile, players, conversation, { ...tools, beforeMove })
  const retry = new Retry(slots, tools)

  const placeOn = (screen: PlayScreen): SlotAddress =>
    screen === 'daily' ? daily.shown : placeOfMode(players.current.id, screen)
  const viewOf = (place: SlotAddress): PlayView => playView(place, slots.peek(place), games)

  function placeShown(): SlotAddress | null {
    const { screen } = router.route
    return retry.shown ?? (isPlayScreen(screen) ? placeOn(screen) : null)
  }

  function slotShown(): Slot | null {
    const place = placeShown()
    return place && slots.open(place)
  }

  /** Runs a move in the game that it names. If that has gone from its slot, nothing happens. */
  function inGame<Result>(id: string | null, move: (slot: Slot) => Result): Result | undefined {
    const slot = id === null ? slotShown() : slots.holding(players.current.id, id)
    if (!slot || (id === null && slot.game)) return undefined
    if (slot.game) daily.stayOn(slot.game)
    return move(slot)
  }

  function inConversation<Result>(step: (slot: Slot) => Result): Result | undefined {
    const slot = slotShown()
    return slot && slot.id === slot.mode && MODE_FACTS[slot.mode].isConversation ? step(slot) : undefined
  }

  function newGame(): void {
    const place = placeShown()
    if (!place) return
    const slot = slots.open(place)
    const { game: last, mode } = slot
    const policy = policyOf(place)
    if (policy.newGame === 'same-position' && last) return retry.open(last, 0)
    if (policy.newGame !== 'fresh') return
    if (MODE_FACTS[mode].isConversation && last?.greeted === undefined) return conversation.startOver(slot)
    const { game, opening } = dealFresh(mode)
    undo.replace({ ...game, ...greetingOf(last) }, opening)
  }

  return {
    collections: () => [profile.collection(SEEN_NUMBERS)],
    handlers: {
      undoNewGame: () => undo.undo(),
      guess: ({ game, text }) => inGame(game, (slot) => moves.guess(slot, text)) ?? false,
      holdGame: (game) => inGame(game, () => {}),
      giveUp: (game) => inGame(game, (slot) => moves.giveUp(slot)),
      hint: (game) => inGame(game, (slot) => moves.hint(slot)),

      giveName: (text) => inConversation((slot) => conversation.giveName(slot, text)) ?? false,
      declineAnotherGame: () => inConversation((slot) => conversation.declineAnotherGame(slot)),
      playAsGreeted() {
        undo.lapse()
        inConversation((slot) => conversation.playAsGreeted(slot))
      },

      ...reviewHandlers(slots, games, players, retry, tools.coach),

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
      if (retry.shown || slots.peek(placeOn(screen)).game || MODE_FACTS[screen].isConversation) return
      const { game, opening } = dealFresh(screen)
      slots.offer(game, opening)
    },
    view({ screen }) {
      if (retry.shown) return viewOf(retry.shown)
      const place = placeOn(screen)
      return {
        ...viewOf(place),
        playAsOffer: conversation.playAsOffer(slots.peek(place)),
        daily: screen === 'daily' ? daily.view() : null,
      }
    },
    newGame: ({ screen }) => (screen === 'daily' ? null : newGame),
    leave() {
      undo.lapse()
      retry.close()
      daily.leave()
    },

    viewOf,
    start: (setup) => slots.begin(deal(setup, tools)),
    receiveCode: (text) => codes.receive(text),
    codePrompt: () => codes.prompt,
    dropCodePrompt: () => codes.answer(false),
    reload(player) {
      undo.lapse()
      undo.recordReplacedGames(player)
      slots.closeAll(player)
    },
  }
}
