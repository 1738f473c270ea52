import type { Handlers } from '../../shared/contract'
import { BOUND_SETTING_LIMITS } from '../../shared/limits'
import type { SlotId } from '../../shared/vocabulary'
import { localDate } from '../engine/daily'
import { positionAfter } from '../engine/position'
import { isCoached, RULES_OF_MODE } from '../engine/rules'
import { parseTypedNumber } from '../engine/typed-number'
import { answerCodePrompt, codeForChosenNumber, enterCode } from './codes'
import type { Context } from './context'
import { declineAnotherGame, giveName, playAnotherGame, playAsGreeted } from './conversation'
import { chooseDaily, dailyDateShown } from './daily'
import { gameView } from './game-view'
import { show } from './navigation'
import { giveUp, guess, hint, startFreshGame } from './play'
import { deletePlayer, resetStatistics } from './players'
import { finishedGame, retry, retryAgain, reviewOf } from './reviews'
import { classicTable, tableAt, type Table } from './tables'
import { replyToGuess, startHunt, undoReply } from './you-choose'

/** One handler for each call in the contract. */
export function createHandlers(context: Context): Handlers {
  const { settings, roster } = context

  function playAt(id: SlotId): Table {
    if (id === 'daily') chooseDaily(context, dailyDateShown(context))
    const table = tableAt(context, id)
    if (!table) throw new Error('No retry is open')
    return table
  }

  return {
    view: () => {},
    show: (screen) => show(context, screen),
    dismissNotices: () => context.disk.dismissFindings(),

    setSwitch: ({ name, on }) => settings.change({ [name]: on }),
    setTheme: (theme) => settings.change({ theme }),
    setYouChooseRules: (youChooseRules) => settings.change({ youChooseRules }),
    setBound({ name, text }) {
      const typed = parseTypedNumber(text, BOUND_SETTING_LIMITS[name])
      if (typed.kind === 'number') settings.change({ [name]: typed.value })
      return typed.kind === 'number'
    },

    newGame: () => newGame(context),
    guess: ({ slot, text }) => guess(context, playAt(slot), text),
    giveUp: (table) => giveUp(context, playAt(table)),
    hint: (table) => hint(context, playAt(table)),

    giveName: (text) => giveName(context, text),
    declineAnotherGame: () => declineAnotherGame(context),
    playAsGreeted: () => playAsGreeted(context),
    openDaily: (date) => chooseDaily(context, date),
    replyToGuess: (reply) => replyToGuess(context, reply),
    undoReply: () => undoReply(context),

    async review(id) {
      const game = finishedGame(context, id)
      return game && { game: gameView(game), review: await reviewOf(context.coach, game) }
    },
    retry: ({ game, row }) => retry(context, game, row),
    perfectPlay: (setup) =>
      isCoached(setup)
        ? context.coach('perfectPlay', positionAfter(RULES_OF_MODE[setup.mode], setup.bound))
        : null,
    async statistics(choice) {
      const records = await context.archive.records(roster.current.id)
      const { reportOn } = await import('../statistics/report')
      return reportOn(records, choice, localDate(context.now()))
    },

    enterCode: (text) => enterCode(context, text),
    answerCodePrompt: (replace) => answerCodePrompt(context, replace),
    makeCode: codeForChosenNumber,
    copy: context.copy,

    addPlayer: (name) => roster.add(name),
    renamePlayer: ({ id, name }) => roster.rename(id, name),
    switchPlayer: (id) => roster.switchTo(id),
    deletePlayer: (id) => deletePlayer(context, id),
    resetStatistics: (id) => resetStatistics(context, id),

    exportCsv: async (whose) => (await import('./transfers')).exportCsv(context, whose),
    backUp: async () => (await import('./transfers')).backUp(context),
    restore: async () => (await import('./transfers')).restore(context),
  }
}

/** New Game for whatever is on the screen. Daily has none. */
function newGame(context: Context): void {
  const { screen } = context.settings.current
  if (context.practice) retryAgain(context)
  else if (screen === 'you-choose') startHunt(context)
  else if (screen === 'higher-lower') playAnotherGame(context)
  else if (screen === 'hilo' || screen === 'hot-cold') startFreshGame(context, classicTable(context, screen))
}
