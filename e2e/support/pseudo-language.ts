/** A build of the app with one more language, made as a translator would make it: by adding files. */
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js'
import { expect, test, type Page } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MESSAGES_FOLDER } from '../../scripts/messages/files.js'
import { ENGLISH } from '../../src/shared/messages/language'
import { ROOT } from './hilo'

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ACCENTED = 'áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ'

/** The names of programming languages, lines of a listing as they are read aloud, and big O. */
const PROGRAMMING = /Python|JavaScript|Java|while \(.*\{|return mid|O\((log )?n\)/g

/** The code is Volapük’s, since axe accepts only a real one. */
export const PSEUDO = { code: 'vo', name: 'Ṗšéúďó' }

/** With no English letter, and about 40% longer, as each vowel is doubled. */
export function stretch(text: string): string {
  return text
    .replace(/[aeiou]/gi, '$&$&')
    .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter)
}

/** The folder of that build. Playwright empties its own folder at each run, and the first test to ask fills it. */
export async function appWithPseudoLanguage(): Promise<string> {
  const { outputDir } = test.info().project
  mkdirSync(outputDir, { recursive: true })
  const folder = join(outputDir, 'pseudo-language')
  const done = join(folder, 'built')
  const isFirst = mkdirSync(folder, { recursive: true }) !== undefined
  if (isFirst) {
    build(folder)
    writeFileSync(done, '')
  }
  await expect.poll(() => existsSync(done), { timeout: 120_000, intervals: [100] }).toBe(true)
  return folder
}

function build(folder: string): void {
  for (const part of [
    'src',
    'scripts',
    'resources',
    'package.json',
    'tsconfig.json',
    'electron.vite.config.ts',
  ])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction')

  const messages = Object.entries(ENGLISH.messages).map(([key, text]) => [
    key,
    text.includes('{') ? printAST(stretchMessage(parse(text, { ignoreTag: true }))) : stretch(text),
  ])
  // Greek has the plurals of English, and dates with none of its letters.
  const file = { name: PSEUDO.name, locale: 'el', direction: 'ltr' }
  writeFileSync(join(folder, MESSAGES_FOLDER, `${PSEUDO.code}.json`), JSON.stringify(file))
  mkdirSync(join(folder, MESSAGES_FOLDER, PSEUDO.code))
  writeFileSync(
    join(folder, MESSAGES_FOLDER, PSEUDO.code, 'all.json'),
    JSON.stringify(Object.fromEntries(messages)),
  )

  const bundler = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js')
  execFileSync(process.execPath, [bundler, 'build', '--logLevel', 'error'], { cwd: folder })
}

function stretchMessage(message: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of message) {
    if (element.type === TYPE.literal) element.value = stretch(element.value)
    if ('options' in element) for (const { value } of Object.values(element.options)) stretchMessage(value)
  }
  return message
}

/** All that can be read or heard, but for what is marked as not to be translated. */
function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => !element.closest('[translate=no], bdi, code, kbd'))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'].map(
          (name) => element.getAttribute(name) ?? '',
        ),
      ]),
  )
}

/** Capitals alone are codes, keys and the names that a tour types. */
export function inEnglish(texts: string[]): string[] {
  return [...new Set(texts.filter((text) => /[a-z]/.test(text.replace(PROGRAMMING, ''))))]
}

/** The English on the page, but for the path of the data folder. */
export async function englishOn(page: Page, profile: string): Promise<string[]> {
  return inEnglish((await wordsOn(page)).map((text) => text.replace(join(profile, 'data'), '')))
}
