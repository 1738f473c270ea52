import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import icon from '../../../resources/icon-small.png?asset&asarUnpack'
import type { DialogName } from '../../shared/bridge'
import type { AppView } from '../../shared/views/app'
import { SCREEN_NAMES, SCREENS, type Screen } from '../../shared/vocabulary'
import { DEV_SERVER } from './protocol'

export interface MenuActions {
  newGame: () => void
  show: (screen: Screen) => void
  openDialog: (dialog: DialogName) => void
}

const NEW_GAME = 'new-game'
const SEPARATOR: Item = { type: 'separator' }

/** Spares Electron building its own menu, only to have it replaced. Must run before the app is ready. */
export function skipDefaultMenu(): void {
  Menu.setApplicationMenu(null)
}

export function installMenu({ newGame, show, openDialog }: MenuActions): void {
  const isMac = process.platform === 'darwin'
  const only = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : [])
  const settings: Item = { label: 'Settings…', accelerator: 'CmdOrCtrl+,', click: () => show('settings') }

  const template: Item[] = [
    ...only(isMac, {
      label: app.name,
      submenu: [
        { role: 'about' },
        SEPARATOR,
        settings,
        SEPARATOR,
        { role: 'services' },
        SEPARATOR,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        SEPARATOR,
        { role: 'quit' },
      ],
    }),
    {
      label: '&Game',
      submenu: [
        { id: NEW_GAME, label: 'New Game', accelerator: 'CmdOrCtrl+N', click: newGame },
        { label: 'Game code…', accelerator: 'CmdOrCtrl+K', click: () => openDialog('game-code') },
        { label: 'Players…', accelerator: 'CmdOrCtrl+Shift+P', click: () => openDialog('players') },
        ...only(!isMac, settings),
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu', label: '&Edit' },
    {
      label: '&View',
      submenu: [
        ...SCREENS.map((screen, index) => ({
          label: SCREEN_NAMES[screen],
          accelerator: `CmdOrCtrl+${index + 1}`,
          click: () => show(screen),
        })),
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        // Plus needs Shift on many keyboards, and people press the key without it.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
        ...only(DEV_SERVER !== undefined, { role: 'toggleDevTools' }),
      ],
    },
    ...only(isMac, { role: 'windowMenu' }),
    {
      role: 'help',
      label: '&Help',
      submenu: [
        { label: 'How to play', accelerator: isMac ? 'Cmd+?' : 'F1', click: () => openDialog('how-to-play') },
        ...only(!isMac, { role: 'about', label: `About ${app.name}` }),
      ],
    },
  ]
  describeApp()
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

export function updateMenu({ screen }: AppView): void {
  const item = Menu.getApplicationMenu()?.getMenuItemById(NEW_GAME)
  if (item) item.enabled = screen.kind === 'you-choose' || (screen.kind === 'play' && screen.id !== 'daily')
}

function describeApp(): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'Number-guessing games with a coach. MIT licence.',
    iconPath: icon,
  })
}
