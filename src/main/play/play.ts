import type { HandlersOf } from '../../shared/calls'
import { MODE_FACTS } from '../../shared/modes'
import type { PLAY_CALLS } from '../../shared/play-calls'
import type { CodePrompt } from '../../shared/views/codes'
import type { PlayView } from '../../shared/views/play'
import type { Mode, Screen } from '../../shared/vocabulary'
import type { AskCoach } from '../coach/questions'
import type { CodedSet } from '../engine/codes'
import { deal, type Deal, type DealTools } from '../engine/game'
import { policyOf } from '../engine/sources'
import type { Players } from '../players'
import type { GameStore } from '../storage/game-store'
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

export type PlayScreen = Mode | 'daily'

export function isPlayScreen(screen: Screen): screen is PlayScreen {
  return screen === 'daily' || screen in MODE_FACTS
}

export interface PlayTools extends DealTools {
  coach: AskCoach
  screen: () => Screen
  show: (screen: Screen) => void
  openSet: (set: CodedSet) => void | Promise<void>
  onRecorded: () => void
  /** Called when the view changes without a call from the window. */
  onChange: () => void
}

/** The games that players have going, whichever screen shows them. */
export interface Play {
  handlers: HandlersOf<typeof PLAY_CALLS>
  newGame: () => void
  screenView: (screen: PlayScreen) => PlayView
  /** A retry covers whichever screen it was opened from. */
  retryView: () => PlayView | null
  codePrompt: () => CodePrompt | null
  /** For a game that another feature's screen shows. */
  viewOf: (place: SlotAddress) => PlayView
  start: (setup: Deal) => void
  receiveCode: (text: string) => Promise<void>
  /** Deals the game that the screen opens with, if it has one and that is missing. */
  prepare: () => void
  /** Ends what lasts only while the player stays on a screen. */
  leaveScreen: () => void
  /** Also drops a question that was put to the player before. */
  leavePlayer: () => void
  /** Takes up a player's games afresh from what is stored. */
  reload: (player: string) => void
}

export function createPlay(games: GameStore, players: Players, tools: PlayTools): Play {
  const slots = new Slots(games, tools)
  const dealFresh = freshDealer(players, tools)
  const undo = new NewGameUndo(slots, games, tools.onChange)
  const beforeMove = (): void => undo.lapse()
  const moves = new Moves(slots, games, { ...tools, beforeMove })
  const conversation = new Conversation(slots, players, dealFresh)
  const daily = new Daily(slots, games, players, tools)
  const codes = new Codes(slots, games, players, conversation, { ...tools, beforeMove })
  const retry = new Retry(slots, tools)

  const placeOn = (screen: PlayScreen): SlotAddress =>
    screen === 'daily' ? daily.shown : placeOfMode(players.current.id, screen)
  const viewOf = (place: SlotAddress): PlayView => playView(place, slots.peek(place), games)

  function placeShown(): SlotAddress | null {
    const screen = tools.screen()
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

  function leaveScreen(): void {
    undo.lapse()
    retry.close()
    daily.leave()
  }

  return {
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
      openDaily: (date) => daily.open(date),

      ...reviewHandlers(slots, games, players, retry, tools.coach),

      enterCode: (text) => codes.enter(text),
      answerCodePrompt: (replace) => codes.answer(replace),
      makeCode: codeForChosenNumber,
    },

    newGame,
    screenView(screen) {
      const place = placeOn(screen)
      return {
        ...viewOf(place),
        playAsOffer: conversation.playAsOffer(slots.peek(place)),
        daily: screen === 'daily' ? daily.view() : null,
      }
    },
    retryView: () => retry.shown && viewOf(retry.shown),
    codePrompt: () => codes.prompt,
    viewOf,
    start: (setup) => slots.begin(deal(setup, tools)),
    receiveCode: (text) => codes.receive(text),

    prepare() {
      const place = placeShown()
      if (tools.screen() === 'daily' && !retry.shown) return daily.prepare()
      if (!place || slots.peek(place).game || !MODE_FACTS[place.mode].dealsAtOnce) return
      const { game, opening } = dealFresh(place.mode)
      slots.offer(game, opening)
    },
    leaveScreen,
    leavePlayer() {
      leaveScreen()
      codes.answer(false)
    },
    reload(player) {
      undo.lapse()
      undo.recordReplacedGames(player)
      slots.closeAll(player)
    },
  }
}
