/** Class, and spreadsheets. A set is a task of a few games; a hand-in is the text that carries a pupil's games to the teacher. */
export const classroom = {
  'class.intro': 'Set a task, collect it, and see who understood.',
  'class.step.set': 'Make a set of games, and show its code.',
  'class.step.play': 'Pupils play it, and send you a short hand-in by chat, email or file.',
  'class.step.collect': 'Paste the hand-ins here, and see how each pupil thinks.',
  'class.pupil.text': 'Are you a pupil with a code?',
  'class.pupil.enter': 'Enter a code',
  'class.sets': 'Sets on this computer',
  'class.runs': 'Sets you have played',
  // Leads back to the list of sets.
  'class.back': 'All sets',

  'class.set.unnamed': 'Set {code}',
  'class.set.game': '{game}, 1 to {bound, number}',
  'class.set.games': '{count, plural, one {# game} other {# games}}',
  'class.set.help': 'help allowed',
  'class.set.noHelp': 'no help',
  'class.set.sameNumbers': 'same numbers',
  'class.set.pupils': '{count, plural, =0 {no hand-ins yet} one {# pupil} other {# pupils}}',
  'class.set.rename': 'Rename set',
  'class.set.remove': 'Remove set',
  'class.save': 'Save',

  'class.new': 'New set',
  'class.new.name': 'Set name',
  'class.new.game': 'Game',
  // How many games each pupil plays.
  'class.new.games': 'Games',
  'class.new.help': 'Allow help: hints and what is possible',
  'class.new.sameNumbers': 'Same numbers for everyone',
  'class.new.ownNumbers': 'Without this, each pupil gets numbers of their own.',
  'class.new.tooHigh': 'With this chooser, the upper bound can be {most, number} at most.',
  'class.new.make': 'Make set',

  'class.code.show': 'Show code',
  'class.code.how': 'In HiLo, press “Game code” and enter',
  'class.code.copy': 'Copy',
  'class.code.waiting': 'Waiting for hand-ins',
  'class.code.collect':
    'Copy the chat, email or column that holds them, and press “Paste hand-ins”. Or drop files on this window. Pupils who play on this computer appear by themselves.',

  'class.collect.paste': 'Paste hand-ins',
  'class.collect.files': 'Open files',
  'class.collect.folder': 'Open folder',
  'class.collect.drop': 'Drop hand-ins here',
  'class.collect.reading': 'Reading the hand-ins…',
  'class.collect.grading': 'Grading {graded, number} of {total, number}…',
  'class.collect.others': 'Collect into their own set',

  // A sentence from below, and the pupils or files that it is about.
  'class.report.whose': '{sentence} ({names})',
  'class.report.dismiss': 'Dismiss this report',
  'class.report.none':
    'No hand-in was found. Copy the whole text, from “HiLo hand-in” to its last letter, and try again.',
  'class.report.added': '{count, plural, one {# hand-in added} other {# hand-ins added}}',
  'class.report.longer':
    '{count, plural, one {# hand-in replaced a shorter one} other {# hand-ins replaced shorter ones}}',
  'class.report.already':
    '{count, plural, one {# hand-in was there already} other {# hand-ins were there already}}',
  'class.report.otherSet':
    '{count, plural, one {# hand-in belongs to another set} other {# hand-ins belong to another set}}',
  'class.report.cut':
    '{count, plural, one {# hand-in is damaged: part of it is missing} other {# hand-ins are damaged: parts are missing}}',
  'class.report.changed':
    '{count, plural, one {# hand-in is damaged: its text was changed} other {# hand-ins are damaged: their text was changed}}',
  'class.report.impossible':
    '{count, plural, one {# hand-in is damaged: its games break the rules} other {# hand-ins are damaged: their games break the rules}}',
  'class.report.too-long':
    '{count, plural, one {# hand-in has} other {# hand-ins have}} a game of more than {most, number} guesses',
  'class.report.newer': '{count, plural, one {# hand-in needs} other {# hand-ins need}} a newer HiLo',
  'class.report.withoutHandIn':
    '{count, plural, one {# file has} other {# files have}} no hand-in in plain text. From a document, copy the text and paste it',
  'class.report.unreadable': '{count, plural, one {# file} other {# files}} could not be read',
  'class.report.too-large': 'Nothing was added: HiLo reads at most {most, number} MB at once.',
  'class.report.too-many-files': 'Nothing was added: HiLo reads at most {most, number} files at once.',
  'class.report.too-many-hand-ins': 'Nothing was added: HiLo reads at most {most, number} hand-ins at once.',
  'class.report.too-many-pupils': 'Nothing was added: a set can have at most {most, number} pupils.',

  // To halve is to guess the middle of what is possible.
  'class.headline.halve':
    '{count, number} of {pupils, plural, one {# pupil} other {# pupils}} {count, plural, one {halves} other {halve}}.',
  'class.headline.need': '{count, number} would gain from the lesson “{lesson}”.',
  'class.headline.par': '{count, number} of {games, plural, one {# game} other {# games}} won within par.',
  'class.firstGuesses': 'First guesses',
  'class.firstGuesses.item': '{guess, number} by {count, plural, one {# pupil} other {# pupils}}',
  'class.bars': 'Guesses per game won',
  // Labels the line in the chart that marks par, as in golf.
  'class.bars.par': 'par {par, number}',
  'class.bars.more': '{least, number}+',
  'class.bars.item': 'Won in {guesses}: {count, number}',

  'class.table': 'Class results',
  'class.table.note': 'Each game shows the number of guesses. Press one to see its review.',
  'class.column.pupil': 'Pupil',
  'class.column.game': 'Game {number, number}',
  'class.column.skill': 'Skill',
  'class.column.strategy': 'Strategy',
  'class.hideNames': 'Hide names',
  // In place of a hidden name.
  'class.alias': 'Pupil {number, number}',
  'class.attempt': 'Attempt {number, number}',
  'class.notYet': 'not yet',
  'class.cell.lost': 'lost',
  'class.cell.given-up': 'gave up',
  'class.cell.lucky': 'lucky',
  'class.cell.hinted': 'with hints',
  'class.grades':
    '{wasted, number} wasted and {costly, number} costly in {guesses, plural, one {# guess} other {# guesses}}',
  'class.review.title': '{name}, game {number, number}',
  'class.review.secret': 'The number was {secret, number}.',
  // The review that follows speaks to the pupil.
  'class.review.coach': 'This is what the coach tells {name}.',

  'class.pupil.same': 'The same pupil as',
  // Makes two rows one pupil.
  'class.pupil.join': 'Join',
  'class.pupil.joinNote': 'Join two rows if one pupil played on two computers. The earlier attempt counts.',
  'class.pupil.separate': 'Separate again',
  'class.pupil.remove': 'Remove pupil',
  'class.removed': 'Removed: {name}',
  'class.removed.hidden': 'A pupil was removed.',

  'class.join.title': 'A set from your teacher',
  'class.join.name': 'Your name',
  'class.join.start': 'Start',
  'class.join.badName': 'Enter a name of 1 to {most, number} characters.',
  'class.join.note': 'Only your first try at each game counts, so take your time.',
  'class.join.begun': '{name} has already started this set. Not you? Change the name.',

  'class.run.title': 'Game {number, number} of {games, number}',
  'class.run.progress': '{count, number} of {games, number} played',
  'class.run.next': 'Next game',
  'class.run.done': 'All done! Copy or save your hand-in, and send it to your teacher.',
  'class.run.copy': 'Copy hand-in',
  'class.run.copied': 'Copied. Paste it into a message to your teacher.',
  'class.run.copiedEarly':
    'Copied, with only {count, number} of {games, number} played. Paste it into a message to your teacher.',
  'class.run.save': 'Save hand-in',
  'class.run.again': 'Play the set again',
  'class.run.again.text':
    'Your first attempt is the one that counts, so hand it in first. You can find it again under “All sets”.',
  'class.run.results': 'Results on this computer',

  'sheet.export': 'Export to Excel',
  // These three name sheets: at most 31 characters, and none of \ / ? * : [ ]
  'sheet.pupils': 'Pupils',
  'sheet.players': 'Players',
  'sheet.games': 'Games',
  'sheet.player': 'Player',
  'sheet.attempt': 'Attempt',
  // Heads HiLo, Higher/Lower or Hot/Cold.
  'sheet.game': 'Game',
  // Heads 1, 2, 3: the place of a game in its set.
  'sheet.gameNumber': 'Game',
  // Heads how many games somebody won.
  'sheet.gamesWon': 'Won',
  'sheet.kind': 'Kind',
  'sheet.source': '{source, select, daily {Daily} code {From a code} set {Class set} other {Ordinary}}',
  'sheet.played': 'Played',
  // The secret number.
  'sheet.number': 'Number',
  'sheet.outcome': 'Outcome',
  'sheet.outcome.won': 'Won',
  'sheet.outcome.lost': 'Lost',
  'sheet.outcome.given-up': 'Given up',
  'sheet.guesses': 'Guesses',
  'sheet.guessed': 'Numbers guessed',
  'sheet.hinted': 'Hinted',
  'sheet.yes': 'yes',
  'sheet.no': 'no',
  'sheet.ended': 'Ended',
  'sheet.par': 'Par',
  'sheet.stars': 'Stars',
} as const
