/** A program's text in each language. */
import { blocksOf, opensBlock, textOf } from '../../../shared/learn-program'
import type { Block, CodeLine, Program, Statement } from '../../../shared/learn-program'

export const CODE_LANGUAGES = ['pseudocode', 'python', 'javascript', 'java'] as const
export type CodeLanguage = (typeof CODE_LANGUAGES)[number]
export const CODE_LANGUAGE_NAMES = { python: 'Python', javascript: 'JavaScript', java: 'Java' }

/** The function's heading and closing braces are no statements. */
type Listing = { indent: string; text: string; depth: number; statement?: Statement }[]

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
  const lineAt = (depth: number, text: string, statement?: Statement): Listing[number] => ({
    indent: indent.repeat(depth),
    text,
    depth,
    statement,
  })

  function write(block: Block, depth: number): Listing {
    const text = lineText({ statement: block.statement, fills }, language)
    const body = block.body.flatMap((inner) => write(inner, depth + 1))
    return keywords && needsBraces(block)
      ? [lineAt(depth, `${text} {`, block.statement), ...body, lineAt(depth, '}')]
      : [lineAt(depth, text, block.statement), ...body]
  }

  const body = blocksOf(lines).flatMap((block) => write(block, 1))
  return [lineAt(0, heading), ...body, ...(keywords ? [lineAt(0, '}')] : [])]
}

/** The listing as a file's text. */
export function sourceOf(program: Program, language: CodeLanguage): string {
  return listingOf(program, language).reduce((source, { indent, text }) => `${source}${indent}${text}\n`, '')
}

export function lineText(line: CodeLine, language: CodeLanguage): string {
  const text = translated(textOf(line), language)
  const [{ keywords }, declares] = [SYNTAX[language], DECLARATIONS[line.statement]]
  if (!keywords || opensBlock(line.statement)) return text
  return declares ? `${keywords[declares]} ${text};` : `${text};`
}

export function translated(python: string, language: CodeLanguage): string {
  return SYNTAX[language].rewrites.reduce((text, [from, to]) => text.replace(from, to), python)
}

/** Whether a block gets braces. A branch of one plain line goes without, which keeps the listing short. */
function needsBraces({ statement, body }: Block): boolean {
  const isPlain = (inner: Block): boolean =>
    !opensBlock(inner.statement) && !(inner.statement in DECLARATIONS)
  return statement === 'loop' || body.length > 1 || !body.every(isPlain)
}
