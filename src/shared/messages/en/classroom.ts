/** Class, and spreadsheets. A set is a few games, lessons or chapters of Puzzles; a hand-in is the text that carries a pupil's work to the teacher. */
export const classroom = {
  'class.intro': 'Set a task, collect it, and see who understood.',
  'class.step.set': 'Make a set of games, lessons or puzzles, and show its code.',
  'class.step.play': 'Pupils do it, and hand in to a shared folder, or by chat or email.',
  'class.step.collect': 'Watch the folder or paste the hand-ins, and see who has got it.',
  'class.pupil.text': 'Are you a pupil with a code?',
  'class.pupil.enter': 'Enter a code',
  'class.keepers': 'Are you the teacher?',
  // The names are those of players.
  'class.keepers.text': 'To see your classes and results, change to {names}.',
  'class.keepers.change': 'Change player',
  'class.runs': 'Sets you have played',
  // Leads back to the list of classes.
  'class.back': 'All classes',
  'class.classes': 'Your classes',
  'class.unnamed': 'Unnamed class',
  'class.rename': 'Rename class',
  'class.remove': 'Remove class',
  'class.remove.title': 'Remove {name}?',
  'class.remove.text':
    'This erases its sets, their hand-ins and its pupils’ names. It cannot be undone, even from a backup.',
  'class.empty': 'No pupils yet',
  'class.empty.text': 'Pupils appear as they hand in. Add their names now to see who is missing.',
  'class.progress': 'Class progress',
  'class.sets.all': 'Show all {count, number} sets',

  'class.set.unnamed': 'Set {code}',
  'class.set.game': '{game}, 1 to {bound, number}',
  'class.set.games': '{count, plural, one {# game} other {# games}}',
  'class.set.help': 'help allowed',
  'class.set.noHelp': 'no help',
  'class.set.sameNumbers': 'same numbers',
  'class.set.held': 'feedback at the end',
  'class.set.lessons': '{count, plural, one {# lesson} other {# lessons}}',
  'class.set.chapters': '{count, plural, one {# chapter} other {# chapters}} of Puzzles',
  'class.set.handedIn': '{count, number} of {pupils, number} handed in',
  'class.set.move': 'Move set',
  'class.set.move.text':
    'The set takes its hand-ins and its pupils along. Choose one of your classes, or type a name for a new one.',
  'class.set.move.action': 'Move',
  'class.set.pupils': '{count, plural, =0 {no hand-ins yet} one {# pupil} other {# pupils}}',
  'class.set.rename': 'Rename set',
  'class.set.remove': 'Remove set',
  'class.set.remove.text':
    'This erases the set and its hand-ins. It cannot be undone, even from a backup. Collecting the hand-ins again brings it back.',
  'class.save': 'Save',

  'class.new': 'New set',
  'class.new.name': 'Set name',
  'class.new.className': 'Class name',
  'class.new.game': 'Game',
  // How many games each pupil plays.
  'class.new.games': 'Games',
  'class.new.noGames': 'None',
  'class.new.help': 'Allow help: hints and what is possible',
  'class.new.hold': 'Hold feedback until the end',
  'class.new.hold.why': 'Then one game’s review does not teach the next.',
  'class.new.sameNumbers': 'Same numbers for everyone',
  'class.new.ownNumbers': 'Without this, each pupil gets numbers of their own.',
  'class.new.tooHigh': 'With this chooser, the upper bound can be {most, number} at most.',
  'class.new.short': 'This is usually too short to earn “Got it”. Add games, or raise the upper bound.',
  'class.new.lessons': 'Lessons',
  'class.new.chapters': 'Chapters of Puzzles',
  'class.new.noTask': 'Choose at least one game, lesson or chapter.',
  'class.new.make': 'Make set',

  'class.code.show': 'Show code',
  'class.code.how': 'In HiLo, press “Game code” and enter',
  'class.code.copy': 'Copy',
  'class.code.here': 'Play on this computer',
  'class.code.waiting': 'Waiting for hand-ins',
  'class.code.collect':
    'Press “Watch a folder” and choose the one that pupils hand in to. Or copy the chat or email that holds the hand-ins and press “Paste hand-ins”, or drop files on this window. Pupils who play on this computer appear by themselves.',

  'class.collect.paste': 'Paste hand-ins',
  'class.collect.files': 'Open files',
  'class.collect.folder': 'Open folder',
  'class.collect.drop': 'Drop hand-ins here',
  'class.collect.reading': 'Reading the hand-ins…',
  'class.collect.grading': 'Grading {graded, number} of {total, number}…',
  'class.collect.others': 'Collect into their own set',
  'class.watch': 'Watch a folder',
  // The folder's name follows this, and its path the messages below that end in a colon.
  'class.watch.on': 'Watching:',
  'class.watch.stop': 'Stop watching',
  'class.watch.away': 'The watched folder cannot be reached. HiLo keeps trying:',
  'class.folder': 'Hand-in folder on this computer:',
  'class.folder.none': 'This computer has no hand-in folder yet.',
  'class.folder.change': 'Choose the hand-in folder',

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
  'class.report.otherPlayer':
    '{count, plural, one {# hand-in belongs} other {# hand-ins belong}} to a set that another player keeps. Change to that player to collect',
  'class.report.cut':
    '{count, plural, one {# hand-in is damaged: part of it is missing} other {# hand-ins are damaged: parts are missing}}',
  'class.report.changed':
    '{count, plural, one {# hand-in is damaged: its text was changed} other {# hand-ins are damaged: their text was changed}}',
  'class.report.impossible':
    '{count, plural, one {# hand-in is damaged: its games break the rules} other {# hand-ins are damaged: their games break the rules}}',
  'class.report.too-long':
    '{count, plural, one {# hand-in has} other {# hand-ins have}} a game of more than {most, number} guesses',
  'class.report.newer': '{count, plural, one {# hand-in needs} other {# hand-ins need}} a newer HiLo',
  'class.report.withoutHandIn': '{count, plural, one {# file has} other {# files have}} no hand-in',
  'class.report.skipped':
    '{count, plural, one {# file was} other {# files were}} skipped. From a PDF or the like, copy the text and paste it',
  'class.report.unreadable': '{count, plural, one {# file} other {# files}} could not be read',
  'class.report.too-large': 'Nothing was added: HiLo reads at most {most, number} MB at once.',
  'class.report.too-many-files': 'Nothing was added: HiLo reads at most {most, number} files at once.',
  'class.report.too-many-hand-ins': 'Nothing was added: HiLo reads at most {most, number} hand-ins at once.',
  'class.report.too-many-pupils': 'Nothing was added: a set can have at most {most, number} pupils.',
  'class.report.too-many-sets':
    'Nothing was added: HiLo reads the hand-ins of at most {most, number} sets at once.',

  'class.names': 'Add names',
  'class.names.how':
    'Paste your class list: one name to a line, or the rows of a spreadsheet. “Last, First” is understood.',
  'class.names.label': 'Names',
  'class.names.add': 'Add',
  'class.names.added': '{count, plural, one {# pupil was} other {# pupils were}} added.',
  'class.names.known': '{count, plural, one {# was} other {# were}} in the class already.',
  'class.names.tooLong':
    '{count, plural, one {# name was} other {# names were}} left out, for having more than {most, number} characters.',
  'class.names.none': 'No name was found in the text.',
  'class.names.crowded':
    'Nothing was added: a line seems to hold several names. Put each pupil on a line of their own, or add a row of headings.',
  'class.names.tooMany': 'Nothing was added: a class can have at most {most, number} pupils.',
  // The headings that a class list may have, divided by |. Keep the English ones, which school systems write.
  'class.names.heading.first': 'First name|First|Firstname|Forename|Given name',
  'class.names.heading.last': 'Last name|Last|Lastname|Surname|Family name',
  'class.names.heading.whole': 'Name|Names|Full name|Pupil|Pupil name|Student|Student name',
  'class.question': 'Is {name} someone who is already in the class?',
  'class.question.more': '{count, plural, one {# more question follows} other {# more questions follow}}.',
  'class.question.same': 'Yes, {name}',
  'class.question.other': 'No, another pupil',

  // The teacher's three marks; then too little evidence for one; then no hand-in.
  'class.standing.got-it': 'Got it',
  'class.standing.nearly': 'Nearly',
  'class.standing.not-yet': 'Not yet',
  'class.standing.unclear': 'no mark',
  'class.standing.missing': 'missing',
  'class.tiles': '{standing}: {count, number}',
  'class.headline.gotIt':
    '{count, number} of {pupils, number} {count, plural, one {has} other {have}} got it.',
  'class.headline.up':
    '{count, number} of {pupils, number} {count, plural, one {has} other {have}} got it, up from {before, number}.',
  'class.headline.down':
    '{count, number} of {pupils, number} {count, plural, one {has} other {have}} got it, down from {before, number}.',
  'class.headline.same':
    '{count, number} of {pupils, number} {count, plural, one {has} other {have}} got it, as at first.',
  'class.headline.help': '{count, plural, one {# needs} other {# need}} help.',
  'class.headline.missing': '{count, plural, one {# is} other {# are}} missing.',
  'class.headline.unclear': '{count, plural, one {# has} other {# have}} no mark yet.',
  'class.missing': 'Missing: {names}',
  'class.improved': 'Improved',
  'class.lessonsDone': '{count, number} of {lessons, plural, one {# lesson} other {# lessons}}',
  'class.lessonDone': 'finished',
  'class.stepsDone': '{done, number} of {steps, plural, one {# step} other {# steps}}',
  'class.starsWon': '{count, number} of {stars, number} stars',
  'class.splits': 'A good split {good, plural, one {# time} other {# times}} in {choices, number}',
  'class.next.missing': 'Has not handed in',
  'class.next.chapter': 'Puzzles: {chapter}',
  'class.next.play-on': 'Play more games',

  // Each is one sentence, from the teacher to the pupil.
  'class.feedback.halves': 'You guess the middle of what is left, so try a bigger range or a puzzle next.',
  'class.feedback.splits-well':
    'Your guesses split what is left evenly, so try a bigger range or a puzzle next.',
  'class.feedback.all-done': 'You finished everything, so show what you have learnt in a game.',
  'class.feedback.play-on':
    'There are too few guesses to tell how you search, so play a few more games without hints.',
  'class.feedback.ignores':
    'You guess numbers that the replies have ruled out, so try the lesson “{lesson}”.',
  'class.feedback.steps': 'You count in steps, which is safe but slow, so try the lesson “{lesson}”.',
  'class.feedback.inside':
    'You use the replies well, so now aim for the middle, as the lesson “{lesson}” shows.',
  'class.feedback.uneven':
    'Pick guesses that sort what is left into small groups, as the lesson “{lesson}” shows.',
  'class.feedback.lie': 'Keep halving while you allow for one false reply, as the lesson “{lesson}” shows.',
  'class.feedback.unfinished': 'Your next step is to finish the lesson “{lesson}”.',
  'class.feedback.more-stars': 'Your next step is to win more stars in the puzzles of “{chapter}”.',
  'class.feedback.missing': 'Your work has not arrived yet, so please hand it in.',
  'class.charts': 'Charts',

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
  'class.column.pupil': 'Pupil',
  'class.column.game': 'Game {number, number}',
  'class.column.skill': 'Skill',
  'class.column.strategy': 'Strategy',
  'class.column.mark': 'Mark',
  'class.column.next': 'Next step',
  'class.hideNames': 'Hide names',
  // In place of a hidden name.
  'class.alias': 'Pupil {number, number}',
  'class.attempt': 'Attempt {number, number}',
  'class.attempt.counts': 'Attempt {number, number} counts',
  'class.notCounted': 'not counted',
  'class.notPlayed': 'not played',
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
  'class.pupil.name': 'Name',
  'class.pupil.rename': 'Rename',

  'class.pupil.same': 'The same pupil as',
  // Makes two rows one pupil.
  'class.pupil.join': 'Join',
  'class.pupil.tags': 'Known as',
  'class.pupil.listed': 'on your list',
  'class.pupil.separate': 'Separate again',
  'class.pupil.remove': 'Remove pupil',
  'class.pupil.remove.set': 'This takes the pupil’s work out of this set only.',
  'class.pupil.remove.class': 'This erases the pupil’s name and all their work in the class.',
  'class.removed': 'Removed: {name}',
  'class.removed.hidden': 'A pupil was removed.',

  'class.join.title': 'A set from your teacher',
  'class.join.name': 'Your name',
  'class.join.start': 'Start',
  'class.join.badName': 'Enter a name of 1 to {most, number} characters.',
  'class.join.note': 'Only your first try at each game counts, so take your time.',
  'class.join.homework': 'What you have finished before counts too.',
  'class.join.begun': '{name} has already started this set. Not you? Change the name.',

  'class.run.title': 'Game {number, number} of {games, number}',
  'class.run.progress': '{count, number} of {games, number} played',
  'class.run.next': 'Next game',
  'class.run.gameOver': 'Game {number, number} is over',
  'class.run.held': 'Your stars and reviews come after the last game of the set.',
  'class.run.back': 'Back to your set',
  // These two stand under the pupil's name, and go on from it.
  'class.run.allGames':
    '{count, plural, =2 {finished both games} one {finished the game} other {finished all # games}}',
  'class.run.tasks': 'has done {count, number} of {tasks, plural, one {# task} other {# tasks}}',
  // Follows a large figure.
  'class.run.guesses': '{count, plural, one {guess} other {guesses}}',
  'class.run.review': 'Review',
  'class.run.reviewOf': 'Review game {number, number}',
  'class.run.leave': 'Done, next pupil',
  'class.run.copy': 'Copy hand-in',
  'class.run.copied': 'Copied. Paste it into a message to your teacher.',
  'class.run.copiedEarly':
    'Copied, with only {count, number} of {games, number} played. Paste it into a message to your teacher.',
  'class.run.save': 'Save hand-in',
  'class.run.saved': 'Saved as {file}. Send that file to your teacher.',
  'class.run.again': 'Play the set again',
  'class.run.again.text':
    'Your first attempt is the one that counts, so hand it in first. You can find it again in Class.',
  'class.praise.halves': 'You halve!',
  'class.praise.splits-well': 'You split well!',
  'class.praise.all-done': 'All done!',
  'class.praise.nearly': 'Nearly there!',
  'class.praise.tried': 'Good try!',
  'class.handIn': 'Hand in',
  'class.handIn.done': 'Handed in',
  'class.handIn.saved': 'Your work is handed in.',
  'class.handIn.early': 'Handed in, with only {count, number} of {games, number} played.',
  'class.handIn.away':
    'The hand-in folder cannot be reached. Your work is safe on this computer. Tell your teacher, and try again.',
  'class.handIn.not-allowed':
    'HiLo is not allowed to save in the hand-in folder. Your work is safe on this computer. Tell your teacher, and try again.',
  'class.handIn.full':
    'The hand-in folder is full. Your work is safe on this computer. Tell your teacher, and try again.',
  'class.handIn.failed':
    'Handing in did not work. Your work is safe on this computer. Tell your teacher, and try again.',
  'class.pdf': 'Save as PDF',

  'sheet.export': 'Export to Excel',
  // These four name sheets: at most 31 characters, and none of \ / ? * : [ ]
  'sheet.pupils': 'Pupils',
  'sheet.players': 'Players',
  'sheet.games': 'Games',
  'sheet.progress': 'Class progress',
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
  'sheet.set': 'Set',
  'sheet.feedback': 'Feedback',
  'sheet.lessonsDone': 'Lessons finished',
  'sheet.puzzleStars': 'Stars in Puzzles',
} as const
