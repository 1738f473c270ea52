/** Undoes what email, JSON and web pages do to a text. Pasted text does not say what was done, so all of it is undone. */
import { decodeHTML } from 'entities/decode'

const SOFT_BREAK = /=[ \t]*\r?\n/g
const QUOTED_BYTES = /(?:=[0-9A-F]{2}){1,600}/g
/** A `>` that begins a line quotes an email, and closes no tag. */
const TAG = /<(?:\/?([a-z][\w:-]*)(?:[\s/=][^<>]*)?|[!?][^<>]*)(?<!\n)>/gi
const ENDS_LINE = /^(?:(?:w:|text:)?(?:p|br)|div|li|t[rdh]|h\d|title|text:line-break)$/i
const IS_SPACE = /^(?:w:tab|text:tab|text:s)$/
/** A text that was put into JSON more than once has more backslashes. */
const JSON_ESCAPE = /\\{1,4}([nrt/]|u[\dA-Fa-f]{4})/g
/** Soft hyphens, zero-width spaces and direction marks. */
const INVISIBLE = /\p{Cf}/gu

export function withoutMarkup(text: string): string {
  const unquoted = text
    .replace(SOFT_BREAK, '')
    .replace(QUOTED_BYTES, (bytes) => Buffer.from(bytes.replaceAll('=', ''), 'hex').toString())
    .replace(JSON_ESCAPE, (_, escape: string) => String(JSON.parse(`"\\${escape}"`)))
  // Some systems escape an answer that was a web page already.
  return textOfXml(textOfXml(unquoted)).replace(INVISIBLE, '')
}

export function textOfXml(xml: string): string {
  return decodeHTML(withoutTags(xml))
}

function withoutTags(text: string): string {
  return text.replace(TAG, (tag, name: string = '') => {
    // An export may keep a hand-in in an attribute.
    if (/HILOX\d|OLIH/.test(tag)) return tag
    if (ENDS_LINE.test(name)) return '\n'
    return IS_SPACE.test(name) ? ' ' : ''
  })
}
