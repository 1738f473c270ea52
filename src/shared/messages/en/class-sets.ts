/** Making a set, playing it, handing it in and collecting it. A set is a few games, lessons or chapters of Puzzles; a hand-in is the text that carries a pupil's work to the teacher. */
export const classSets = {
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
  'class.new.more': 'Puzzles, help and more',
  'class.ready': 'Ready-made sets',
  'class.ready.facts': 'From age {age, number} · {minutes, plural, one {# minute} other {# minutes}}',
  'class.ready.check': 'Check before or after',
  'class.ready.check.text': 'Three games show who halves.',
  // This and the other two names are offered as the name of the set.
  'class.ready.check.name': 'Halving check',
  'class.ready.starter': 'Starter with lessons',
  'class.ready.starter.text': 'Two lessons, and two games to try it out.',
  'class.ready.starter.name': 'Learn to halve',
  'class.ready.homework': 'Homework',
  'class.ready.homework.text': 'Three lessons to do alone.',
  'class.ready.homework.name': 'Halving at home',
  // The name of a set that a class has had before.
  'class.ready.numbered': '{name} {number, number}',

  'class.code.show': 'Show code',
  'class.code.copy': 'Copy',
  'class.code.here': 'Play on this computer',
  'class.code.waiting': 'Waiting for hand-ins',
  'class.code.collect':
    'Press “Watch a folder” and choose the one that pupils hand in to. Or copy the chat or email that holds the hand-ins and press “Paste hand-ins”, or drop files on this window. Pupils who play on this computer appear by themselves.',
  // The board is the page for the projector.
  'class.board.results': 'See results',
  'class.board.step.code': '1. Type this into “Game code”',
  'class.board.step.name': '2. Type your full name',
  'class.board.step.play': '3. Play, then hand in',
  'class.board.some': '{count, number} of {pupils, number} {count, plural, one {has} other {have}} handed in',
  'class.board.count':
    '{count, plural, =0 {Nobody has handed in yet} one {# has handed in} other {# have handed in}}',
  'class.board.collect': 'To count hand-ins as they come, press “Watch a folder”.',
  'class.collect': 'Collect hand-ins',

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
  'class.folder.setUp': 'Set up handing in',
  'class.folder.title': 'For teachers: the hand-in folder',
  'class.folder.why':
    'When a pupil at this computer presses “Hand in”, their work is saved in this folder. Choose one on the school’s shared drive that you can open too, and not this computer’s Documents.',
  'class.folder.how':
    'Then press “Watch a folder” on your own computer, and choose the same one. Without a folder, pupils copy or save their work and send it to you.',
  'class.folder.forget': 'Use no folder',
  // In a round, pupils take turns at the teacher's computer, which is locked meanwhile.
  'class.round.why':
    'Pupils take turns here, and can open nothing but this set. Choose four digits: you will need them to get back to your classes, even after a restart.',
  'class.round.digits': 'Four digits',
  'class.round.again': 'The same again',
  'class.round.invalid': 'Enter exactly four digits.',
  'class.round.different': 'Enter the same four digits twice.',
  'class.round.start': 'Start the round',
  'class.round.end': 'End the round',
  'class.round.end.text': 'This is for your teacher, who has the four digits that started the round.',
  'class.round.unlock': 'Unlock',
  'class.round.wrong': 'Those are not the digits.',
  'class.round.wait': 'You have tried too many times. Wait a minute, and try again.',
  'class.round.forgot': 'If you have forgotten them, the teacher’s guide to Class has a way out.',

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

  'class.join.title': 'A set from your teacher',
  'class.join.name': 'Your name',
  'class.join.start': 'Start',
  'class.join.badName': 'Enter a name of 1 to {most, number} characters.',
  'class.join.note': 'Only your first try at each game counts, so take your time.',
  'class.join.homework': 'What you have finished before counts too.',
  'class.join.taken': 'Somebody here has that name already. Add your last name, or its first letter.',
  'class.join.who': 'Is this you?',
  'class.join.who.text': 'Somebody with a name like yours has used this computer before.',
  'class.join.who.same': 'Yes, I am {name}',
  // These two stand under the name. The value is a day and a time.
  'class.join.who.begun': 'Has started this set. Last here on {when}',
  'class.join.who.seen': 'Last here on {when}',
  'class.join.who.other': 'No, I am somebody else',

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
  // One of these two follows one of the two above.
  'class.handIn.folder': 'It is in the folder “{folder}”.',
  'class.handIn.teacher': 'Your teacher has it on this computer.',
  'class.handIn.no-folder':
    'Your teacher does not have your work yet. Copy it or save it, and send it. To go on without that, press “Done, next pupil” again.',
  'class.handIn.away':
    'The hand-in folder cannot be reached. Your work is safe on this computer. Tell your teacher, and try again.',
  'class.handIn.not-allowed':
    'HiLo is not allowed to save in the hand-in folder. Your work is safe on this computer. Tell your teacher, and try again.',
  'class.handIn.full':
    'The hand-in folder is full. Your work is safe on this computer. Tell your teacher, and try again.',
  'class.handIn.failed':
    'Handing in did not work. Your work is safe on this computer. Tell your teacher, and try again.',
} as const
