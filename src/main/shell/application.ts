import { app, clipboard, nativeTheme, type BrowserWindow } from 'electron'
import { randomInt, randomUUID } from 'node:crypto'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { PUSH_CHANNEL, type Push } from '../../shared/bridge'
import type { AppView } from '../../shared/views/app'
import type { Screen } from '../../shared/vocabulary'
import { createService, type Service } from '../service'
import { chosenFolder } from '../storage/chosen-folders'
import { openProfile, type Profile } from '../storage/profile'
import { askBeforeLosing } from './ask-before-losing'
import { onDateChange } from './calendar'
import { createBulkCoach, createCoach } from './coaches'
import { handInFolderArgument, languageArgument } from './command-line'
import { fileDialogs } from './file-dialogs'
import { openGateway } from './gateway'
import { LanguageChooser } from './language'
import { installMenu, updateMenu } from './menu'
import { servePage } from './protocol'
import startSolver from './solver-worker?nodeWorker'
import { inThread } from './thread'
import { bringToFront, followFullScreen, openWindow } from './window'

const BUILT_APP = join(import.meta.dirname, '..')
/** Housekeeping waits until the first screen is surely up. */
const TIDY_DELAY_MS = 1000

/** The running app: the service, its one window, and the ways in which they reach each other. */
export class Application {
  #profile: Profile
  #service: Service
  #window: BrowserWindow | undefined
  #language = new LanguageChooser(languageArgument(process.argv), app)

  /** Needs no part of Electron to be ready, so it runs while Electron starts. */
  constructor() {
    this.#profile = openProfile(join(app.getPath('userData'), 'data'), hostname(), () =>
      setImmediate(() => this.#refreshWindow()),
    )
    this.#service = createService(this.#profile, {
      coach: createCoach(),
      bulkCoach: createBulkCoach(),
      solver: inThread(startSolver),
      chance: (count) => randomInt(count),
      now: () => Date.now(),
      newId: () => randomUUID(),
      undoTyping: () => this.#window?.webContents.undo(),
      copy: (text) => void clipboard.writeText(text),
      readClipboard: () => clipboard.readText(),
      ...fileDialogs(chosenFolder(this.#profile, 'dialogs')),
      makePdf: async (html) => (await import('./pdf')).makePdf(html),
      handInFolder: handInFolderArgument(process.argv),
      language: (setting) => this.#language.view(setting),
      onLanguageChosen: () => this.#language.dropArgument(),
      onChange: () => this.#refreshWindow(),
    })
    askBeforeLosing(() => this.#profile.disk.saveAll())
    app.on('will-quit', this.#service.close)
    // There is no `will-quit` when Windows signs out or shuts down.
    app.on('browser-window-created', (_event, window) => window.on('session-end', this.#service.close))
  }

  async start(): Promise<void> {
    const { theme, language } = this.#profile.settings.current
    nativeTheme.themeSource = theme
    await this.#language.load(this.#language.view(language).code)
    servePage(join(BUILT_APP, 'renderer'))
    openGateway(this.#service, (view) => void this.#applyToShell(view))
    installMenu(this.#show, this.#sendCommand)
    this.showWindow()
    setTimeout(() => {
      onDateChange(() => this.#refreshWindow())
      void this.#service.tidyUp().then(() => this.#refreshWindow())
    }, TIDY_DELAY_MS)
  }

  showWindow(): void {
    if (this.#window && !this.#window.isDestroyed()) return bringToFront(this.#window)
    this.#window = openWindow(this.#profile.settings, join(BUILT_APP, 'preload/index.cjs'))
    followFullScreen(this.#window, (isOn) => this.#push({ kind: 'full-screen', isOn }))
  }

  receiveCode(code: string): void {
    void this.#service.receiveCode(code).then(() => this.#refreshWindow())
  }

  #show = async (screen: Screen): Promise<void> => {
    this.showWindow()
    const { view } = await this.#service.call('show', screen)
    if (view && view !== 'failed') this.#sendView(view)
  }

  /** Sends a menu command. The menu outlives a crashed page, and on macOS the window, so it may wait for a new page. */
  #sendCommand = (command: Push): void => {
    this.showWindow()
    const page = this.#window?.webContents
    if (page?.isLoading() || page?.isCrashed()) page.once('did-finish-load', () => this.#push(command))
    else this.#push(command)
  }

  /** Builds and sends a view that the window has not asked for. */
  #refreshWindow(): void {
    if (!this.#window) return
    // If there is no view, the window keeps its last one, and says so when an action meets the same failure.
    this.#service.refresh().then((view) => this.#sendView(view), console.error)
  }

  #sendView(view: AppView): void {
    void this.#applyToShell(view)
    this.#push({ kind: 'view', view })
  }

  /** Brings the theme, the menu and this process's language into line with a view. */
  async #applyToShell(view: AppView): Promise<void> {
    const { theme } = this.#profile.settings.current
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
    updateMenu(view)
    if (!(await this.#language.load(view.language.code))) return
    installMenu(this.#show, this.#sendCommand)
    // A view holds a few words of its own, such as Guest's name.
    this.#refreshWindow()
  }

  #push(push: Push): void {
    // A page that replaces a closed or crashed one asks for the view itself.
    if (!this.#window || this.#window.isDestroyed() || this.#window.webContents.isCrashed()) return
    this.#window.webContents.send(PUSH_CHANNEL, push)
  }
}
