/** Undoes what email and web pages do to a text. Pasted text does not say what was done, so all of it is undone. */

const SOFT_BREAK = /=[ \t]*\r?\n/g
const QUOTED_BYTES = /(?:=[0-9A-F]{2}){1,600}/g
/** A `>` that begins a line quotes an email, and closes no tag. */
const TAG = /<(?:\/?([a-z][\w:-]*)(?:[\s/=][^<>]*)?|[!?][^<>]*)(?<!\n)>/gi
const ENDS_LINE = /^(?:(?:w:|text:)?(?:p|br)|div|li|t[rdh]|h\d|title|text:line-break)$/i
const IS_SPACE = /^(?:w:tab|text:tab|text:s)$/
const ENTITY = /&(?:amp;){0,3}(?:#(\d{1,7});|#x([\da-f]{1,6});|(nbsp);?|([a-z]{2,8});)/gi
const NAMED = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }))
const ACCENTS = new Map(
  Object.entries({ grave: 0x300, acute: 0x301, circ: 0x302, tilde: 0x303, uml: 0x308, cedil: 0x327 }),
)
const MAX_CODE_POINT = 0x10ffff

export function withoutMarkup(text: string): string {
  const unquoted = text
    .replace(SOFT_BREAK, '')
    .replace(QUOTED_BYTES, (bytes) => Buffer.from(bytes.replaceAll('=', ''), 'hex').toString())
  // Some systems escape the tags of an answer that already had them.
  return withoutTags(textOfXml(unquoted))
}

export function textOfXml(xml: string): string {
  return withoutTags(xml).replace(ENTITY, characterOf)
}

function withoutTags(text: string): string {
  return text.replace(TAG, (tag, name: string = '') => {
    // An export may keep a hand-in in an attribute.
    if (/HILOX\d|OLIH/.test(tag)) return tag
    if (ENDS_LINE.test(name)) return '\n'
    return IS_SPACE.test(name) ? ' ' : ''
  })
}

/** An entity that is not known here stands for nothing that counts in a hand-in. */
function characterOf(_: string, decimal?: string, hex?: string, space?: string, name = space ?? ''): string {
  const point = decimal ?? (hex && `0x${hex}`)
  if (point) return String.fromCodePoint(Math.min(Number(point), MAX_CODE_POINT))
  const accent = ACCENTS.get(name.slice(1))
  if (accent) return (name.charAt(0) + String.fromCodePoint(accent)).normalize()
  return NAMED.get(name.toLowerCase()) ?? ''
}
