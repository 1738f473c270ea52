/** A program's text in each language. */
import {
  CODE_LANGUAGES,
  type CodeLanguage,
  type CodeText,
  type Listing,
  type Statement,
} from '../../../shared/views/learn-code'
import { blocksOf, opensBlock, textOf, type Block, type Fills, type Program } from './program'

interface Syntax {
  heading: string
  indent: string
  /** What turns Python into this language, in order. */
  rewrites: [RegExp, string][]
  /** Only a language with braces and semicolons has these: what declares a name that changes, and one that does not. */
  keywords?: { variable: string; constant: string }
}

const LIKE_C: Syntax['rewrites'] = [
  [/len\(cards\)/, 'cards.length'],
  [/^(while|if) (.*):/, '$1 ($2)'],
  [/^elif (.*):/, 'else if ($1)'],
  [/^else:/, 'else'],
]

const SYNTAX: Record<CodeLanguage, Syntax> = {
  pseudocode: {
    heading: 'FUNCTION search(cards, target)',
    indent: '  ',
    rewrites: [
      [/ = /, ' ← '],
      [/==/, '='],
      [/!=/, '<>'],
      [/\/\//, 'DIV'],
      [/len\(/, 'LENGTH('],
      [/^while (.*):/, 'WHILE $1'],
      [/^if (.*):/, 'IF $1 THEN'],
      [/^elif (.*):/, 'ELSE IF $1 THEN'],
      [/^else:/, 'ELSE'],
      [/^return/, 'RETURN'],
    ],
  },
  python: { heading: 'def search(cards, target):', indent: '    ', rewrites: [] },
  javascript: {
    heading: 'function search(cards, target) {',
    indent: '  ',
    rewrites: [[/[=!]=/, '$&='], [/(\(.*\)|\w+) \/\/ 2/, 'Math.floor($1 / 2)'], ...LIKE_C],
    keywords: { variable: 'let', constant: 'const' },
  },
  java: {
    heading: 'static int search(int[] cards, int target) {',
    indent: '  ',
    rewrites: [[/\/\//, '/'], ...LIKE_C],
    keywords: { variable: 'int', constant: 'int' },
  },
}

const DECLARATIONS: Partial<Record<Statement, 'variable' | 'constant'>> = {
  noAnswer: 'variable',
  low: 'variable',
  high: 'variable',
  mid: 'constant',
}

export function listingOf({ lines, fills }: Program, language: CodeLanguage): Listing {
  const { heading, indent, keywords } = SYNTAX[language]
  const isBraced = keywords !== undefined
  const lineAt = (depth: number, text: string, statement: Statement | null = null): Listing[number] => ({
    text: indent.repeat(depth) + text,
    depth,
    statement,
  })

  function write(block: Block, depth: number): Listing {
    const text = lineIn(language, block.statement, fills)
    const body = block.body.flatMap((inner) => write(inner, depth + 1))
    return isBraced && needsBraces(block)
      ? [lineAt(depth, `${text} {`, block.statement), ...body, lineAt(depth, '}')]
      : [lineAt(depth, text, block.statement), ...body]
  }

  const body = blocksOf(lines).flatMap((block) => write(block, 1))
  return [lineAt(0, heading), ...body, ...(isBraced ? [lineAt(0, '}')] : [])]
}

export function listingsOf(program: Program): Record<CodeLanguage, Listing> {
  return inEachLanguage((language) => listingOf(program, language))
}

/** One line by itself. */
export function lineText(statement: Statement, fills: Fills): CodeText {
  return inEachLanguage((language) => lineIn(language, statement, fills))
}

export function optionText(python: string): CodeText {
  return inEachLanguage((language) => translated(python, language))
}

function lineIn(language: CodeLanguage, statement: Statement, fills: Fills): string {
  const text = translated(textOf(statement, fills), language)
  const [{ keywords }, declares] = [SYNTAX[language], DECLARATIONS[statement]]
  if (!keywords || opensBlock(statement)) return text
  return declares ? `${keywords[declares]} ${text};` : `${text};`
}

function translated(python: string, language: CodeLanguage): string {
  return SYNTAX[language].rewrites.reduce((text, [from, to]) => text.replace(from, to), python)
}

/** Whether a block gets braces. A branch of one plain line goes without, which keeps the listing short. */
function needsBraces({ statement, body }: Block): boolean {
  const isPlain = (inner: Block): boolean =>
    !opensBlock(inner.statement) && !(inner.statement in DECLARATIONS)
  return statement === 'loop' || body.length > 1 || !body.every(isPlain)
}

function inEachLanguage<Value>(make: (language: CodeLanguage) => Value): Record<CodeLanguage, Value> {
  return Object.fromEntries(CODE_LANGUAGES.map((each) => [each, make(each)])) as Record<CodeLanguage, Value>
}
