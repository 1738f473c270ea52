/** What can be wrong with a translation, short of its meaning. */
import {
  parse,
  TYPE,
  type MessageFormatElement,
  type PluralElement,
} from '@formatjs/icu-messageformat-parser'

type Messages = Record<string, string>

/** Enough to meet every plural form that a language has for counts below a million. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count)

export function flawsIn(messages: Messages, english: Messages, locale: string): string[] {
  return Object.keys({ ...english, ...messages }).flatMap((key) =>
    flawsInMessage(messages[key], english[key], locale).map((flaw) => `${key}: ${flaw}`),
  )
}

function flawsInMessage(text: string | undefined, english: string | undefined, locale: string): string[] {
  if (english === undefined) return ['is not an English key']
  if (!text?.trim()) return ['is missing']
  try {
    const message = parse(text, { ignoreTag: true })
    const [uses, needs] = [usesOf(message), usesOf(parse(english, { ignoreTag: true }))]
    return [
      ...needs.filter((use) => !uses.includes(use)).map((use) => `lacks ${use}`),
      ...uses.filter((use) => !needs.includes(use)).map((use) => `has ${use}, which English has not`),
      ...pluralsOf(message).flatMap((plural) => flawsInPlural(plural, locale)),
    ]
  } catch (error) {
    return [`is not in ICU syntax (${error})`]
  }
}

/** How a message uses its values. A number that English only prints may need a plural elsewhere, and the reverse. */
function usesOf(message: MessageFormatElement[], count = ''): string[] {
  const uses = message.flatMap((element) => {
    if (element.type === TYPE.literal) return []
    if (element.type === TYPE.pound) return [`the figure of {${count}}`]
    const name = `{${element.value}}`
    if (element.type === TYPE.argument) return [`the text ${name}`]
    if (element.type === TYPE.select)
      return Object.entries(element.options).flatMap(([option, { value }]) => [
        `the choice “${option}” of ${name}`,
        ...usesOf(value, count),
      ])
    if (element.type === TYPE.plural)
      return [
        `the number ${name}`,
        ...Object.values(element.options).flatMap(({ value }) => usesOf(value, element.value)),
      ]
    const style = 'style' in element && element.style ? ` as ${styleOf(element.style)}` : ''
    return [`the ${TYPE[element.type]} ${name}`, `the figure of ${name}${style}`]
  })
  return [...new Set(uses)]
}

function styleOf(style: string | { parsedOptions: object }): string {
  return typeof style === 'string' ? style : JSON.stringify(style.parsedOptions)
}

function pluralsOf(message: MessageFormatElement[]): PluralElement[] {
  return message.flatMap((element) => [
    ...(element.type === TYPE.plural ? [element] : []),
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => pluralsOf(value)) : []),
  ])
}

function flawsInPlural({ value, options, pluralType }: PluralElement, locale: string): string[] {
  const rules = new Intl.PluralRules(locale, { type: pluralType })
  const forms: string[] = rules.resolvedOptions().pluralCategories
  const needed = new Set(COUNTS.filter((count) => !options[`=${count}`]).map((count) => rules.select(count)))
  return [
    ...[...needed].filter((form) => !options[form]).map((form) => `lacks the form “${form}” of {${value}}`),
    ...Object.keys(options)
      .filter((form) => !form.startsWith('=') && !forms.includes(form))
      .map((form) => `has the form “${form}” of {${value}}, which ${locale} has not`),
  ]
}
