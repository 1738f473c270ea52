/** What the solver can be asked. */
const QUESTIONS = {}

type Questions = typeof QUESTIONS
export type SolverQuestion = keyof Questions

export type AskSolver = <Name extends SolverQuestion>(
  name: Name,
  ...args: Parameters<Questions[Name]>
) => Promise<ReturnType<Questions[Name]>>

export function solve<Name extends SolverQuestion>(
  name: Name,
  args: Parameters<Questions[Name]>,
): ReturnType<Questions[Name]> {
  return Reflect.apply(QUESTIONS[name], undefined, args)
}
