import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import icon from '../../../resources/icon-small.png?asset&asarUnpack'
import type { SettingsStore } from '../storage/settings-store'
import { MINIMUM_SIZE, placeWindow } from './placement'
import { DEV_SERVER, PAGE_URL } from './protocol'

/** The page's own background, so that nothing flashes before it is drawn. */
const BACKGROUND = { light: '#faf6ef', dark: '#16171b' }
const PLACEMENT_DELAY_MS = 500
const RELOAD_DELAY_MS = 300

export function openWindow(settings: SettingsStore, preload: string): BrowserWindow {
  const saved = settings.current.window
  const displays = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()]
  const window = new BrowserWindow({
    ...placeWindow(
      saved,
      displays.map(({ workArea }) => workArea),
    ),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: app.name,
    icon,
    backgroundColor: background(),
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: DEV_SERVER !== undefined,
    },
  })
  void window.loadURL(PAGE_URL.href)

  if (saved?.maximized) window.maximize()
  followTheme(window)
  rememberPlacement(window, settings)
  reloadAfterCrash(window)
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}

function background(): string {
  return nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light
}

function followTheme(window: BrowserWindow): void {
  const repaint = (): void => window.setBackgroundColor(background())
  nativeTheme.on('updated', repaint)
  window.on('closed', () => nativeTheme.off('updated', repaint))
}

function rememberPlacement(window: BrowserWindow, settings: SettingsStore): void {
  let timer: NodeJS.Timeout | undefined
  const save = (): void => {
    clearTimeout(timer)
    if (window.isDestroyed()) return
    settings.change({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } })
  }
  const saveSoon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(save, PLACEMENT_DELAY_MS)
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
}

/** The game lives in this process, so a new page finds it as it was. */
function reloadAfterCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', () => {
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), RELOAD_DELAY_MS)
  })
}
