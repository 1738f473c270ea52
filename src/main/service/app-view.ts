import type { AppView, ScreenView } from '../../shared/views/app'
import type { PlayView } from '../../shared/views/play'
import type { SlotId } from '../../shared/vocabulary'
import { BAND_DISTANCES } from '../engine/rules/hot-cold'
import type { Context } from './context'
import { playAsOffer } from './conversation'
import { dailyView } from './daily'
import { gameView } from './game-view'
import { classicTable, dailyTable, type Table } from './tables'
import { huntView } from './you-choose'

export async function appView(context: Context, revision: number): Promise<AppView> {
  // Everything is read before the one wait, so that the view shows a single moment.
  const screen = screenView(context)
  return {
    revision,
    settings: context.settings.current,
    player: context.roster.current,
    players: context.roster.views,
    notices: context.disk.notices,
    codePrompt: context.code?.prompt ?? null,
    screen: await screen,
  }
}

async function screenView(context: Context): Promise<ScreenView> {
  if (context.practice) return tableView(context, 'retry', context.practice)
  const { screen } = context.settings.current
  switch (screen) {
    case 'statistics':
      return { kind: screen }
    case 'settings':
      return { kind: screen, dataFolder: context.disk.folder }
    case 'you-choose':
      return { kind: screen, game: await huntView(context) }
    case 'daily':
      return { ...tableView(context, screen, dailyTable(context)), daily: dailyView(context) }
    default:
      return tableView(context, screen, classicTable(context, screen))
  }
}

function tableView(context: Context, id: SlotId, table: Table): PlayView {
  return {
    kind: 'play',
    id,
    mode: table.mode,
    game: table.game && gameView(table.game),
    announcements: table.answers.at(-1) ?? [],
    answerNumber: table.answerNumber,
    transcript: id === 'higher-lower' ? table.answers.slice(0, -1) : [],
    hint: table.hint,
    bands: BAND_DISTANCES,
    playAsOffer: playAsOffer(context, table),
    daily: null,
  }
}
