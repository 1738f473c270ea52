import { app, BrowserWindow, nativeTheme, screen, type Size } from 'electron'
import icon from '../../../resources/icon-small.png?asset&asarUnpack'
import type { SettingsStore } from '../storage/settings-store'
import { MINIMUM_SIZE, placeWindow, withFrame } from './placement'
import { DEV_SERVER, PAGE_URL } from './protocol'

/** The page's own background, so that nothing flashes before it is drawn. */
const BACKGROUND = { light: '#faf6ef', dark: '#16171b' }
const PLACEMENT_DELAY_MS = 500
const RELOAD_DELAY_MS = 300

export function openWindow(settings: SettingsStore, preload: string): BrowserWindow {
  const saved = settings.current.window
  const workAreas = [
    screen.getPrimaryDisplay().workArea,
    ...screen.getAllDisplays().map(({ workArea }) => workArea),
  ] as const
  const window = new BrowserWindow({
    // Made on the right display, so that its frame is measured at that display's scale.
    ...placeWindow(saved, workAreas, { width: 0, height: 0 }),
    show: false,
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

  const frame = measureFrame(window)
  const least = withFrame(MINIMUM_SIZE, frame)
  window.setMinimumSize(least.width, least.height)
  window.setBounds(placeWindow(saved, workAreas, frame))
  window.show()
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

/** What the title bar, the borders and the menu bar add to the page, which differs from system to system. */
function measureFrame(window: BrowserWindow): Size {
  // `getContentBounds` would leave out the menu bar until the window has been laid out.
  window.setContentSize(MINIMUM_SIZE.width, MINIMUM_SIZE.height)
  const { width, height } = window.getBounds()
  return { width: width - MINIMUM_SIZE.width, height: height - MINIMUM_SIZE.height }
}

/** Tells each page whether it fills the screen. In Electron 41, the media query `display-mode` does not. */
export function followFullScreen(window: BrowserWindow, tell: (isOn: boolean) => void): void {
  window.on('enter-full-screen', () => tell(true)).on('leave-full-screen', () => tell(false))
  window.webContents.on('did-finish-load', () => tell(window.isFullScreen()))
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

/** Reloads a page that has crashed. The game lives in this process, so the new page finds it as it was. */
function reloadAfterCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', () => {
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), RELOAD_DELAY_MS)
  })
}
