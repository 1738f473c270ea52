import type { Mode } from '../vocabulary'

export type CodeProblem = 'length' | 'mistyped' | 'newer' | 'several'

export type CodePrompt =
  { kind: 'replace'; mode: Mode } | { kind: 'refused'; text: string; problem: CodeProblem }
