/** Runs the lessons' listings as they are shown, in real JavaScript and real Python. */
import { spawnSync } from 'node:child_process'

/** What a search did: its result and how many looks it took, or why it has none. */
export type RealOutcome = [result: number, looks: number] | 'endless' | 'outside' | 'unset' | 'no-result'

const MOST_PASSES = 200

export type RealSearch = (cards: readonly number[], target: number) => RealOutcome

/** Compiling many at once takes a third of the time. */
export function inJavaScript(sources: string[]): RealSearch[] {
  let [passes, looks] = [0, 0]
  function stop(why: RealOutcome): never {
    throw why
  }
  const probes = {
    pass: () => ++passes < MOST_PASSES || stop('endless'),
    look: () => (looks++, 0),
    read: (cards: number[], index: number) => cards[index] ?? stop('outside'),
  }
  const probed = sources.map((source) =>
    source
      .replace('while (', 'while (pass() && ')
      .replace('const mid = ', 'const mid = look() + ')
      .replace(/cards\[(.*?)\]/g, 'read(cards, $1)'),
  )
  const searches: ((cards: readonly number[], target: number) => number | undefined)[] = new Function(
    '{ pass, look, read }',
    `return [(${probed.join('), (')})]`,
  )(probes)
  return searches.map((search) => (cards, target) => {
    passes = looks = 0
    try {
      const result = search(cards, target)
      return result === undefined ? 'no-result' : [result, looks]
    } catch (why) {
      if (typeof why === 'string') return why as RealOutcome
      if (why instanceof ReferenceError) return 'unset'
      throw why
    }
  })
}

/** Undefined where Python 3 is not installed. */
export const PYTHON = ['python3', 'python'].find((name) =>
  /^Python 3/.test(String(spawnSync(name, ['--version']).stdout)),
)

const PYTHON_RUNNER = `
import json, sys

class Row(list):
    def __getitem__(self, index):
        if index < 0:
            raise IndexError
        return list.__getitem__(self, index)

def outcome(source, cards, target):
    passes, looks = [], []
    def go():
        passes.append(1)
        if len(passes) == ${MOST_PASSES}:
            raise TimeoutError
        return True
    names = {'go': go, 'look': lambda: looks.append(1) or 0}
    exec(source.replace('while ', 'while go() and ').replace('mid = ', 'mid = look() + '), names)
    try:
        result = names['search'](Row(cards), target)
        return 'no-result' if result is None else [result, len(looks)]
    except TimeoutError:
        return 'endless'
    except IndexError:
        return 'outside'
    except NameError:
        return 'unset'

print(json.dumps([outcome(*job) for job in json.load(sys.stdin)]))
`

export function inPython(
  python: string,
  jobs: [source: string, cards: readonly number[], target: number][],
): RealOutcome[] {
  const { stdout, stderr } = spawnSync(python, ['-c', PYTHON_RUNNER], {
    input: JSON.stringify(jobs),
    encoding: 'utf8',
  })
  if (stderr) throw new Error(stderr)
  return JSON.parse(stdout)
}
