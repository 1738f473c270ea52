import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'

const FIRST_STRONG_ISOLATE: MessageFormatElement = { type: TYPE.literal, value: '\u2068' }
const END_OF_ISOLATE: MessageFormatElement = { type: TYPE.literal, value: '\u2069' }

/** Lets each text value, such as a name or a code, keep its own direction inside a right-to-left sentence. */
export function isolateValues(message: MessageFormatElement[]): MessageFormatElement[] {
  return message.flatMap((element): MessageFormatElement[] => {
    if (element.type === TYPE.argument) return [FIRST_STRONG_ISOLATE, element, END_OF_ISOLATE]
    if (!('options' in element)) return [element]
    const options = Object.entries(element.options).map(([name, { value }]) => [
      name,
      { value: isolateValues(value) },
    ])
    return [{ ...element, options: Object.fromEntries(options) }]
  })
}
