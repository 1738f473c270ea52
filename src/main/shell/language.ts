import type { App } from 'electron'
import { followLanguage } from '../../shared/messages'
import { ENGLISH, type Language } from '../../shared/messages/language'
import { LANGUAGE_NAMES, loadLanguage } from '../../shared/messages/languages'
import { regionIn } from '../../shared/messages/region'
import { SYSTEM_LANGUAGE } from '../../shared/settings'
import type { LanguageView } from '../../shared/views/app'

type System = Pick<App, 'getPreferredSystemLanguages' | 'getLocaleCountryCode'>

/**
 * Decides the language: that of `--lang`, or else the setting's, or else the system's, or else English.
 * The region is that of `--lang`, or else the system's.
 */
export class LanguageChooser {
  #forThisRun: string | undefined
  #wanted = ENGLISH.code
  #loaded: Language
  readonly #region: string | undefined

  constructor(
    argument: string | null,
    private readonly system: System,
  ) {
    this.#forThisRun = available(argument ?? '')
    if (argument && !this.#forThisRun)
      console.warn(`HiLo has no language “${argument}”. It has: ${Object.keys(LANGUAGE_NAMES).join(', ')}.`)
    this.#region = regionIn(argument ?? '') ?? systemRegion(system)
    this.#loaded = { ...ENGLISH, region: this.#region }
    followLanguage(() => this.#loaded)
  }

  view(setting: string): LanguageView {
    const chosen = this.#forThisRun ?? available(setting)
    const code =
      chosen ?? this.system.getPreferredSystemLanguages().map(available).find(Boolean) ?? ENGLISH.code
    return { choice: chosen ?? SYSTEM_LANGUAGE, code, region: this.#region }
  }

  /** A choice from the menu outweighs the command line. */
  dropArgument(): void {
    this.#forThisRun = undefined
  }

  /** Makes it the language of this process. True if that is a change. */
  async load(code: string): Promise<boolean> {
    if (code === this.#wanted) return false
    this.#wanted = code
    const language = await loadLanguage(code)
    if (code === this.#wanted) this.#loaded = { ...language, region: this.#region }
    return code === this.#wanted
  }
}

function systemRegion(system: System): string | undefined {
  if (process.platform !== 'linux') return regionIn(`und-${system.getLocaleCountryCode()}`)
  // Electron asks the C library, which answers only once GTK has started, and only for an installed locale.
  const { LC_ALL, LC_TIME, LANG } = process.env
  return regionIn(LC_ALL || LC_TIME || LANG || '')
}

/** The language code of a locale such as `de-AT` or `zh_CN.UTF-8`, if the app has that language. */
function available(locale: string): string | undefined {
  const [code = ''] = locale.toLowerCase().split(/[-_.@]/)
  return Object.hasOwn(LANGUAGE_NAMES, code) ? code : undefined
}
