import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import icon from '../../../resources/icon-small.png?asset&asarUnpack'
import type { DialogName, Push } from '../../shared/bridge'
import { t, type PlainKey } from '../../shared/messages'
import type { AppView } from '../../shared/views/app'
import { SCREENS, type Screen } from '../../shared/vocabulary'
import { DEV_SERVER } from './protocol'

type Role = NonNullable<Item['role']>
type LabelledRole = { [Name in Role]: `menu.${Name}` extends PlainKey ? Name : never }[Role]

const NEW_GAME = 'new-game'
const GAME_CODE = 'game-code'
const PREFERENCES = 'preferences'
const SEPARATOR: Item = { type: 'separator' }
const IS_MAC = process.platform === 'darwin'
const QUIT_LABELS: Record<string, PlainKey> = { darwin: 'menu.quitOnMac', win32: 'menu.quitOnWindows' }

const SCREEN_KEYS: Record<Screen, string> = {
  hilo: '1',
  'higher-lower': '2',
  'hot-cold': '3',
  daily: '4',
  'you-choose': '5',
  statistics: '6',
  settings: '7',
  learn: '8',
  class: '9',
  puzzles: 'P',
  together: 'T',
}

/** `send` passes a command on to the page. */
export function installMenu(show: (screen: Screen) => void, send: (command: Push) => void): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: t('about.text'),
    iconPath: icon,
  })

  const open = (dialog: DialogName) => () => send({ kind: 'dialog', dialog })
  const settings = { id: PREFERENCES, ...command('menu.settings', 'CmdOrCtrl+,', () => show('settings')) }
  const quit = { ...role('quit'), label: t(QUIT_LABELS[process.platform] ?? 'menu.quit') }

  const macApp = grouped(
    [role('about')],
    [settings],
    [role('services')],
    [role('hide'), role('hideOthers'), role('unhide')],
    [quit],
  )
  const game = grouped(
    [
      { id: NEW_GAME, ...command('menu.newGame', 'CmdOrCtrl+N', () => send({ kind: 'new-game' })) },
      { id: GAME_CODE, ...command('menu.gameCode', 'CmdOrCtrl+K', open('game-code')) },
      command('menu.players', 'CmdOrCtrl+Shift+P', open('players')),
      ...only(!IS_MAC, settings),
    ],
    [IS_MAC ? role('close') : quit],
  )
  const edit = grouped(
    [command('menu.undo', 'CmdOrCtrl+Z', () => send({ kind: 'undo' })), role('redo')],
    [role('cut'), role('copy'), role('paste'), role('delete')],
    [role('selectAll')],
  )
  const view = grouped(
    SCREENS.map((screen) => ({
      id: screen,
      ...command(`screen.${screen}`, `CmdOrCtrl+${SCREEN_KEYS[screen]}`, () => show(screen)),
    })),
    [
      role('resetZoom'),
      role('zoomIn'),
      // Plus needs Shift on many keyboards, and people press the key without it.
      { ...role('zoomIn'), accelerator: 'CmdOrCtrl+=', visible: false },
      role('zoomOut'),
    ],
    [role('togglefullscreen'), ...only(DEV_SERVER !== undefined, { role: 'toggleDevTools' })],
  )
  const macWindow = grouped([role('minimize'), role('zoom')], [role('front')])
  const help = [command('menu.howToPlay', 'F1', open('how-to-play')), ...only(!IS_MAC, role('about'))]

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(IS_MAC, { label: app.name, submenu: macApp }),
      { label: t('menu.game'), submenu: game },
      { label: t('menu.edit'), submenu: edit },
      { label: t('menu.view'), submenu: view },
      ...only(IS_MAC, { ...role('window'), submenu: macWindow }),
      { ...role('help'), submenu: help },
    ]),
  )
}

export function updateMenu({ hasNewGame, isInRound }: AppView): void {
  // Players… stays, since in a round it asks for the teacher's digits.
  for (const id of [NEW_GAME, ...SCREENS, GAME_CODE, PREFERENCES]) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id)
    if (item) item.enabled = id === NEW_GAME ? hasNewGame : !isInRound
  }
}

function command(label: PlainKey, accelerator: string, click: () => void): Item {
  return { label: t(label), accelerator, click }
}

/** A standard item. Electron gives it its action and shortcut, but labels it only in English. */
function role(name: LabelledRole): Item {
  return { role: name, label: t(`menu.${name}`) }
}

function grouped(...groups: Item[][]): Item[] {
  return groups.flatMap((group) => [SEPARATOR, ...group]).slice(1)
}

function only(condition: boolean, item: Item): Item[] {
  return condition ? [item] : []
}
