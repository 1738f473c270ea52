/** The code editor and the exercise of Build it. low, high, mid, answer, cards, target, if and else are words of the code: leave them in English. */
export const learnBuild = {
  'learn.build.run': 'Run',
  'learn.build.edit': 'Change the code',
  'learn.build.hint.gap': 'Look again at this line:',
  'learn.build.hint.misplaced': 'Check the place and the indentation of this line:',
  'learn.build.hint.unplaced': 'This line is still to be placed:',
  'learn.build.hint.none': 'There is nothing to change. Run it.',
  'learn.build.pieces': 'Lines to place',
  'learn.build.landing': 'Click a line, or drag it here.',
  'learn.build.keys': 'Arrow keys move and indent the chosen line. Delete takes it out.',
  'learn.build.tool.up': 'Move up',
  'learn.build.tool.down': 'Move down',
  'learn.build.tool.outdent': 'Indent less',
  'learn.build.tool.indent': 'Indent more',
  'learn.build.tool.remove': 'Take out',
  'learn.build.placed': 'Line {place, number}, indented to level {depth, number}.',
  'learn.build.removed': 'The line is taken out.',
  'learn.build.gap':
    '{gap, select, low {The first low} high {The first high} loop {The loop’s test} mid {Where mid goes} found {What a match returns} onMatch {What follows a match} ifSmall {The comparison} goRight {The new low} goLeft {The new high} other {What it returns at the end}}',
  'learn.build.tests': 'Tests',
  'learn.build.tally': '{passed, number} of {count, number}',
  'learn.build.passed': 'It passes all {count, number} tests, and never takes more looks than halving.',
  'learn.build.failed':
    'Your search passes {passed, number} of {count, number} tests. Here is the smallest one that it fails.',
  'learn.build.tooSlow': 'Here is the smallest test in which your search is slower than halving.',
  'learn.build.obstacle.no-lines': 'There is nothing to run yet. Place some lines first.',
  'learn.build.obstacle.empty-gap': 'It cannot run until every gap is filled.',
  'learn.build.obstacle.empty-block': 'It cannot run yet: a loop or a branch has nothing inside it.',
  'learn.build.obstacle.stray-else':
    'It cannot run yet: each “else” must follow an “if” that is indented just as far.',
  'learn.build.fault.endless': 'It never stopped: the loop goes round for ever.',
  'learn.build.fault.no-result': 'It came to the end without returning anything.',
  'learn.build.fault.unset': 'It used {name} before giving it a value.',
  'learn.build.fault.past': 'It read past the end: there is no card at index {index, number}.',
  'learn.build.fault.before': 'It read before the start: there is no card at index {index, number}.',
  'learn.build.fault.missed':
    '{card, select, only {It missed the only card.} first {It missed the first card.} last {It missed the last card.} other {It missed a card that is there.}}',
  'learn.build.fault.absent':
    'It returned {result, number}, but {target, number} is not there, so the answer is -1.',
  'learn.build.fault.find':
    'It returned {result, number}, but {target, number} is at index {expected, number}.',
  'learn.build.fault.first':
    'It returned {result, number}, but the first {target, number} is at index {expected, number}.',
  'learn.build.fault.place':
    'It returned {result, number}, but {target, number} belongs at index {expected, number}.',
  'learn.build.fault.slow':
    'Every answer is right, but it is slow. It took {looks, number} looks here, and halving needs {most, number} at most.',
  'learn.build.exercise': 'Copy as exercise',
  'learn.exercise.find': 'The cards are sorted. Return the index of target, or -1 if it is not there.',
  'learn.exercise.first':
    'The cards are sorted, and some are equal. Return the first index of target, or -1 if it is not there.',
  'learn.exercise.place':
    'The cards are sorted. Return the index of target or, if it is not there, the index where it belongs.',
  'learn.exercise.here': 'Write your binary search here.',
  'learn.exercise.tests': 'The tests. Run this file to try your search.',
  // {call} is code, such as search([10, 20], 5).
  'learn.exercise.wrong': '{call} returned {result}, but the right answer is {expected}.',
  'learn.exercise.outside': '{call} read outside the row.',
  'learn.exercise.endless': '{call} never stopped.',
  'learn.exercise.crashed': '{call} stopped with this error: {error}',
  'learn.exercise.slow': 'In a long row, your search looked at far more cards than halving would.',
  'learn.exercise.passed': 'Every test passes.',
} as const
