/** An empty search with its tests, as one file for the learner's own editor. It needs no library. */
import { t } from './messages'
import type { SearchTask } from './views/learn-code'

export type ExerciseLanguage = 'python' | 'javascript'

/** Halving the longest row takes 10 looks, and a look may read its card several times. */
const [LONGEST_ROW, MOST_READS] = [1000, 60]

export function exerciseText(task: SearchTask, language: ExerciseLanguage): string {
  return (language === 'python' ? inPython : inJavaScript)(task)
}

function quoted(key: 'outside' | 'tooMany' | 'failed' | 'passed'): string {
  return JSON.stringify(t(`learn.exercise.${key}`))
}

function inPython(task: SearchTask): string {
  const expected =
    task === 'place'
      ? 'sum(card < target for card in cards)'
      : 'cards.index(target) if target in cards else -1'
  return `# ${t(`learn.exercise.${task}`)}
def search(cards, target):
    pass  # ${t('learn.exercise.here')}


# ${t('learn.exercise.tests')}
class Watched:
    def __init__(self, cards):
        self.cards, self.reads = cards, 0

    def __len__(self):
        return len(self.cards)

    def __getitem__(self, index):
        self.reads += 1
        if self.reads > ${MOST_READS}:
            raise RuntimeError(${quoted('tooMany')})
        if isinstance(index, int) and not 0 <= index < len(self.cards):
            raise IndexError(${quoted('outside')})
        return self.cards[index]


for size in [0, 1, 2, 3, 4, 5, 6, 7, 8, ${LONGEST_ROW}]:
    cards = [${task === 'first' ? '10 * (index // 3) + 10' : '10 * index + 10'} for index in range(size)]
    for target in range(5, 10 * size + 10, 5):
        expected = ${expected}
        try:
            result = search(Watched(cards), target)
        except Exception as error:
            result = error
        if result != expected:
            row = str(cards) if size < 10 else f"[10, ..., {cards[-1]}]"
            print(${quoted('failed')})
            raise SystemExit(f"search({row}, {target}): {result} != {expected}")
print(${quoted('passed')})
`
}

function inJavaScript(task: SearchTask): string {
  const expected = task === 'place' ? 'cards.filter((card) => card < target).length' : 'cards.indexOf(target)'
  return `// ${t(`learn.exercise.${task}`)}
function search(cards, target) {
  // ${t('learn.exercise.here')}
}

// ${t('learn.exercise.tests')}
function watched(cards) {
  let reads = 0;
  return new Proxy(cards, {
    get(_, key) {
      if (typeof key === "string" && !isNaN(key)) {
        if (++reads > ${MOST_READS}) throw new Error(${quoted('tooMany')});
        if (!(key in cards)) throw new Error(${quoted('outside')});
      }
      return cards[key];
    },
  });
}

for (const size of [0, 1, 2, 3, 4, 5, 6, 7, 8, ${LONGEST_ROW}]) {
  const cards = Array.from({ length: size }, (_, index) => ${task === 'first' ? '10 * Math.floor(index / 3) + 10' : '10 * index + 10'});
  for (let target = 5; target < 10 * size + 10; target += 5) {
    const expected = ${expected};
    let result;
    try {
      result = search(watched(cards), target);
    } catch (error) {
      result = error.message;
    }
    if (result !== expected) {
      const row = size < 10 ? cards.join(", ") : "10, ..., " + cards[size - 1];
      console.log(${quoted('failed')});
      throw new Error(\`search([\${row}], \${target}): \${result} !== \${expected}\`);
    }
  }
}
console.log(${quoted('passed')});
`
}
