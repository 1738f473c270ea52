/**
 * An empty search with its tests, as one file for the learner's own editor. It needs no library.
 *
 * The tests are the same in each language. To tell halving from a scan, they change each card of a long row in turn,
 * and count the cards that sway the result. Counting reads would not do: Java cannot watch an array, and a slice
 * copies cards without looking at them.
 */
import { t } from './messages'
import type { SearchTask } from './views/learn-code'

const WRITERS = { python: inPython, javascript: inJavaScript, java: inJava }
export type ExerciseLanguage = keyof typeof WRITERS

const LONG_ROW = 1000
const SIZES = [0, 1, 2, 3, 4, 5, 6, 7, 8, LONG_ROW].join(', ')
/** The place in the long row of the card whose search is measured: far from both ends and from the middle. */
const MEASURED = 700
/** Halving the long row takes 10 looks. The rest is room for a search that also checks the ends, say. */
const MOST_LOOKS = 25
/** More reads than any scan makes, so the search is in an endless loop. */
const MOST_READS = 20 * LONG_ROW

/** How many cards in a row are equal. */
const repeatsIn = (task: SearchTask): string => (task === 'first' ? '1, 3, 400' : '1')

export function exerciseText(task: SearchTask, language: ExerciseLanguage): string {
  return WRITERS[language](task)
}

type Sentence = 'wrong' | 'outside' | 'endless' | 'crashed' | 'slow' | 'passed'

/** A string literal in which `{name}` stands for the variable of that name. */
function literal(sentence: Sentence): string {
  const values = { call: '{call}', result: '{result}', expected: '{expected}', error: '{error}' }
  return JSON.stringify(t(`learn.exercise.${sentence}`, values))
}

/** The same as a sum of strings and variables, for JavaScript and Java. */
function joined(sentence: Sentence): string {
  return literal(sentence)
    .replace(/\{(\w+)\}/g, '" + $1 + "')
    .replace(/^"" \+ | \+ ""$/g, '')
}

function inPython(task: SearchTask): string {
  return `# ${t(`learn.exercise.${task}`)}
def search(cards, target):
    pass  # ${t('learn.exercise.here')}


# ${t('learn.exercise.tests')}
class Row(list):
    reads = 0

    def __getitem__(self, index):
        Row.reads += 1
        if Row.reads > ${MOST_READS}:
            raise RecursionError
        item = list.__getitem__(self, index)
        return Row(item) if isinstance(index, slice) else item


def failure_of(cards, target, expected):
    row = cards if len(cards) < 10 else f"[10, ..., {cards[-1]}]"
    call = f"search({row}, {target})"
    Row.reads = 0
    try:
        result = search(Row(cards), target)
    except IndexError:
        return f${literal('outside')}
    except RecursionError:
        return f${literal('endless')}
    except Exception as error:
        return f${literal('crashed')}
    if result != expected:
        return f${literal('wrong')}


def is_slow(cards, target, expected):
    looks = 0
    for index in range(len(cards)):
        changed = (cards[:index] + [target + step] + cards[index + 1:] for step in (-1, 0, 1))
        looks += any(failure_of(row, target, expected) for row in changed)
        if looks > ${MOST_LOOKS}:
            return True


def first_failure():
    for size in [${SIZES}]:
        for repeat in [${repeatsIn(task)}]:
            cards = [10 * (index // repeat) + 10 for index in range(size)]
            for target in range(5, max(cards, default=0) + 10, 5):
                expected = ${task === 'place' ? 'len([card for card in cards if card < target])' : 'cards.index(target) if target in cards else -1'}
                failure = failure_of(cards, target, expected)
                if failure:
                    return failure
                if size == ${LONG_ROW} and target == cards[${MEASURED}] and is_slow(cards, target, expected):
                    return ${literal('slow')}


failure = first_failure()
print(failure or ${literal('passed')})
if failure:
    raise SystemExit(1)
`
}

function inJavaScript(task: SearchTask): string {
  return `// ${t(`learn.exercise.${task}`)}
function search(cards, target) {
  // ${t('learn.exercise.here')}
}

// ${t('learn.exercise.tests')}
class Outside extends Error {}
let reads = 0;

function watched(cards) {
  return new Proxy(cards, {
    get(_, key) {
      if (key === "slice") return (from, to) => watched(cards.slice(from, to));
      if (typeof key === "string" && !isNaN(key)) {
        if (++reads > ${MOST_READS}) throw new RangeError();
        if (!(key in cards)) throw new Outside();
      }
      return cards[key];
    },
  });
}

function failureOf(cards, target, expected) {
  const row = cards.length < 10 ? cards.join(", ") : "10, ..., " + cards[cards.length - 1];
  const call = "search([" + row + "], " + target + ")";
  reads = 0;
  try {
    const result = search(watched(cards.slice()), target);
    if (result !== expected) return ${joined('wrong')};
  } catch (error) {
    if (error instanceof Outside) return ${joined('outside')};
    if (error instanceof RangeError) return ${joined('endless')};
    return ${joined('crashed')};
  }
}

function isSlow(cards, target, expected) {
  let looks = 0;
  for (let index = 0; index < cards.length && looks <= ${MOST_LOOKS}; index++) {
    const changed = cards.slice();
    looks += [-1, 0, 1].some((step) => {
      changed[index] = target + step;
      return failureOf(changed, target, expected);
    });
  }
  return looks > ${MOST_LOOKS};
}

function firstFailure() {
  for (const size of [${SIZES}]) {
    for (const repeat of [${repeatsIn(task)}]) {
      const cards = Array.from({ length: size }, (_, index) => 10 * Math.floor(index / repeat) + 10);
      const last = Math.max(0, ...cards);
      for (let target = 5; target < last + 10; target += 5) {
        const expected = ${task === 'place' ? 'cards.filter((card) => card < target).length' : 'cards.indexOf(target)'};
        const failure = failureOf(cards, target, expected);
        if (failure) return failure;
        if (size === ${LONG_ROW} && target === cards[${MEASURED}] && isSlow(cards, target, expected))
          return ${joined('slow')};
      }
    }
  }
}

const failure = firstFailure();
console.log(failure || ${joined('passed')});
if (failure && globalThis.process) process.exitCode = 1;
`
}

function inJava(task: SearchTask): string {
  return `import java.util.*;
import java.util.concurrent.*;

class Main {
    // ${t(`learn.exercise.${task}`)}
    static int search(int[] cards, int target) {
        return -1; // ${t('learn.exercise.here')}
    }

    // ${t('learn.exercise.tests')}
    static final ExecutorService THREADS = Executors.newCachedThreadPool();

    static String failureOf(int[] cards, int target, int expected) throws InterruptedException {
        String row = cards.length < 10 ? Arrays.toString(cards) : "[10, ..., " + cards[cards.length - 1] + "]";
        String call = "search(" + row + ", " + target + ")";
        try {
            int result = THREADS.submit(() -> search(cards.clone(), target)).get(3, TimeUnit.SECONDS);
            return result == expected ? null : ${joined('wrong')};
        } catch (TimeoutException timeout) {
            return ${joined('endless')};
        } catch (ExecutionException thrown) {
            Throwable error = thrown.getCause();
            if (error instanceof IndexOutOfBoundsException) return ${joined('outside')};
            if (error instanceof StackOverflowError) return ${joined('endless')};
            return ${joined('crashed')};
        }
    }

    static boolean isSlow(int[] cards, int target, int expected) throws InterruptedException {
        int looks = 0;
        for (int index = 0; index < cards.length && looks <= ${MOST_LOOKS}; index++) {
            int[] changed = cards.clone();
            for (int step = -1; step <= 1; step++) {
                changed[index] = target + step;
                if (failureOf(changed, target, expected) != null) {
                    looks++;
                    break;
                }
            }
        }
        return looks > ${MOST_LOOKS};
    }

    static String firstFailure() throws InterruptedException {
        for (int size : new int[] {${SIZES}}) {
            for (int repeat : new int[] {${repeatsIn(task)}}) {
                int[] cards = new int[size];
                for (int index = 0; index < size; index++) cards[index] = 10 * (index / repeat) + 10;
                int last = size == 0 ? 0 : cards[size - 1];
                for (int target = 5; target < last + 10; target += 5) {
                    int expected = 0;
                    while (expected < size && cards[expected] < target) expected++;${
                      task === 'place'
                        ? ''
                        : '\n                    if (expected == size || cards[expected] != target) expected = -1;'
                    }
                    String failure = failureOf(cards, target, expected);
                    if (failure != null) return failure;
                    if (size == ${LONG_ROW} && target == cards[${MEASURED}] && isSlow(cards, target, expected))
                        return ${joined('slow')};
                }
            }
        }
        return null;
    }

    public static void main(String[] args) throws InterruptedException {
        String failure = firstFailure();
        System.out.println(failure == null ? ${joined('passed')} : failure);
        System.exit(failure == null ? 0 : 1);
    }
}
`
}
