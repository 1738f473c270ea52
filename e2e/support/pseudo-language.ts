/** A build of the app with one more language, made as a translator would make it: by adding files. */
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js'
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MESSAGES_FOLDER } from '../../scripts/messages/files.js'
import { ENGLISH } from '../../src/shared/messages/language'
import { ROOT } from './hilo'

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ACCENTED = 'áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ'

export const PSEUDO = { code: 'xa', name: 'Ṗšéúďó' }

/** With no English letter, and about 40% longer, as each vowel is doubled. */
export function stretch(text: string): string {
  return text
    .replace(/[aeiou]/gi, '$&$&')
    .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter)
}

export function buildWithPseudoLanguage(folder: string): void {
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
