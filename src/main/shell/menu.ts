import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import icon from '../../../resources/icon-small.png?asset&asarUnpack'
import type { DialogName } from '../../shared/bridge'
import { t, type PlainKey } from '../../shared/messages'
import type { AppView } from '../../shared/views/app'
import { SCREENS, type Screen } from '../../shared/vocabulary'
import { DEV_SERVER } from './protocol'

export interface MenuActions {
  newGame: () => void
  undo: () => void
  show: (screen: Screen) => void
  openDialog: (dialog: DialogName) => void
}

type Role = NonNullable<Item['role']>
type LabelledRole = { [Name in Role]: `menu.${Name}` extends PlainKey ? Name : never }[Role]

const NEW_GAME = 'new-game'
const GAME_CODE = 'game-code'
const PREFERENCES = 'preferences'
const SEPARATOR: Item = { type: 'separator' }
const IS_MAC = process.platform === 'darwin'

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

export function installMenu(actions: MenuActions): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: t('about.text'),
    iconPath: icon,
  })
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(IS_MAC, macAppMenu(actions)),
      gameMenu(actions),
      editMenu(actions),
      viewMenu(actions),
      ...only(IS_MAC, macWindowMenu()),
      helpMenu(actions),
    ]),
  )
}

export function updateMenu({ hasNewGame, isInRound }: AppView): void {
  setEnabled(NEW_GAME, hasNewGame)
  // Players… stays, since in a round it asks for the teacher's digits.
  for (const id of [...SCREENS, GAME_CODE, PREFERENCES]) setEnabled(id, !isInRound)
}

function setEnabled(id: string, isEnabled: boolean): void {
  const item = Menu.getApplicationMenu()?.getMenuItemById(id)
  if (item) item.enabled = isEnabled
}

function macAppMenu(actions: MenuActions): Item {
  return {
    label: app.name,
    submenu: grouped(
      [role('about')],
      [settingsItem(actions)],
      [role('services')],
      [role('hide'), role('hideOthers'), role('unhide')],
      [{ role: 'quit', label: t('menu.quitOnMac') }],
    ),
  }
}

function gameMenu(actions: MenuActions): Item {
  const { newGame, openDialog } = actions
  const quit = t(process.platform === 'win32' ? 'menu.quitOnWindows' : 'menu.quit')
  return {
    label: t('menu.game'),
    submenu: grouped(
      [
        { id: NEW_GAME, label: t('menu.newGame'), accelerator: 'CmdOrCtrl+N', click: newGame },
        {
          id: GAME_CODE,
          label: t('menu.gameCode'),
          accelerator: 'CmdOrCtrl+K',
          click: () => openDialog('game-code'),
        },
        { label: t('menu.players'), accelerator: 'CmdOrCtrl+Shift+P', click: () => openDialog('players') },
        ...only(!IS_MAC, settingsItem(actions)),
      ],
      [IS_MAC ? role('close') : { role: 'quit', label: quit }],
    ),
  }
}

function editMenu({ undo }: MenuActions): Item {
  return {
    label: t('menu.edit'),
    submenu: grouped(
      [{ label: t('menu.undo'), accelerator: 'CmdOrCtrl+Z', click: undo }, role('redo')],
      [role('cut'), role('copy'), role('paste'), role('delete')],
      [role('selectAll')],
    ),
  }
}

function viewMenu({ show }: MenuActions): Item {
  return {
    label: t('menu.view'),
    submenu: grouped(
      SCREENS.map((screen) => ({
        id: screen,
        label: t(`screen.${screen}`),
        accelerator: `CmdOrCtrl+${SCREEN_KEYS[screen]}`,
        click: () => show(screen),
      })),
      [
        role('resetZoom'),
        role('zoomIn'),
        // Plus needs Shift on many keyboards, and people press the key without it.
        { ...role('zoomIn'), accelerator: 'CmdOrCtrl+=', visible: false },
        role('zoomOut'),
      ],
      [role('togglefullscreen'), ...only(DEV_SERVER !== undefined, { role: 'toggleDevTools' })],
    ),
  }
}

function macWindowMenu(): Item {
  return { ...role('window'), submenu: grouped([role('minimize'), role('zoom')], [role('front')]) }
}

function helpMenu({ openDialog }: MenuActions): Item {
  return {
    ...role('help'),
    submenu: [
      { label: t('menu.howToPlay'), accelerator: 'F1', click: () => openDialog('how-to-play') },
      ...only(!IS_MAC, role('about')),
    ],
  }
}

function settingsItem({ show }: MenuActions): Item {
  return {
    id: PREFERENCES,
    label: t('menu.settings'),
    accelerator: 'CmdOrCtrl+,',
    click: () => show('settings'),
  }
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
