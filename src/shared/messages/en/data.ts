/** Notices about stored data, backups and exports. */
export const data = {
  'data.title': 'Your data',
  'data.exportMine': 'Export my games as CSV',
  'data.exportAll': 'Export everyone’s as CSV',
  // Columns of a spreadsheet. A game counts if it is in the figures of Statistics.
  'data.sheet.counts': 'Counts',
  'data.sheet.counted': 'Games that count',
  'data.sheet.countedWins': 'Wins that count',
  'data.backUp': 'Back up',
  'data.restore': 'Restore',
  'data.reset': 'Reset',
  'data.folder': 'Everything stays on this computer, in {folder}',
  'data.working': 'Working…',
  'data.dismiss': 'Dismiss',
  'data.moreNotices': 'There was trouble with {count, number} more of the files.',

  'data.reset.title': 'Reset the statistics of {name}?',
  'data.reset.text':
    'This erases all of this player’s finished games and their spare copies. The Daily streak and its calendar go with them. It cannot be undone.',
  'data.reset.action': 'Reset statistics',
  'data.reset.done': 'The statistics of {name} were reset.',
  'data.reset.stopped':
    'Not all the games of {name} were erased, because HiLo could not read or change these files: {files}.',

  'data.namesakes.title': 'Is it the same person?',
  'data.namesakes.text': 'The same person gets the games from both computers. HiLo remembers your answer.',
  'data.namesakes.question': '{name} in the backup ({games, plural, one {# game} other {# games}})',
  'data.namesakes.same': 'The same person as {name} here ({games, plural, one {# game} other {# games}})',
  'data.namesakes.different': 'A different person',
  'data.namesakes.action': 'Restore games',

  // Suggested names of files. They must not hold / \ : * ? " < > or |.
  'data.file.games': 'HiLo games - {name}',
  'data.file.allGames': 'HiLo games - everyone',
  'data.file.backup': 'HiLo backup {date}',
  'data.file.backupOf': 'HiLo backup - {name} - {date}',

  'data.notice.upgrading': 'Bringing your games up to date…',
  'data.notice.saving.disk-full':
    'Saving fails because the disk is full. You can play on, and HiLo will save everything as soon as it can. Until then, closing HiLo loses the latest changes.',
  'data.notice.saving.refused':
    'Saving fails because HiLo is not allowed to write to its data folder. You can play on, and HiLo will save everything as soon as it can. Until then, closing HiLo loses the latest changes.',
  'data.notice.saving.other':
    'Saving fails at the moment. You can play on, and HiLo will save everything as soon as it can. Until then, closing HiLo loses the latest changes.',
  'data.notice.folder-unreachable':
    'HiLo cannot reach its data folder, {folder}. Nothing in it will be replaced. You can play on, and HiLo will catch up when the folder is back. Until then, closing HiLo loses the latest changes.',
  'data.notice.folder-is-file':
    'HiLo keeps its data in the folder {folder}, but a file has that name. Nothing can be saved until you move or rename that file.',
  'data.notice.history-lost':
    'Some past games are missing from the data folder, and so are their spare copies. If you have a backup, Restore brings those games back.',
  // In these, {file} is one of the `data.contents` messages.
  'data.notice.newer':
    '{file} comes from a newer HiLo. It is left as it is, so changes to it are not saved. Update HiLo to use it.',
  'data.notice.unreadable': '{file} could not be read. It is left as it is, and HiLo keeps trying.',
  'data.notice.missing': '{file} was missing, so HiLo brought it back from its spare copy.',
  'data.notice.damaged.recovered':
    '{file} was damaged. HiLo repaired it from the last good copy. The damaged file is kept in the data folder.',
  'data.notice.damaged.part':
    '{file} was damaged. The damaged part was set aside and the rest is in use. The damaged file is kept in the data folder.',
  'data.notice.damaged.whole':
    '{file} was damaged. There was no good copy to use in its place. The damaged file is kept in the data folder.',
  'data.contents.settings': 'The file with your settings ({path})',
  'data.contents.players': 'The file with the list of players ({path})',
  'data.contents.unfinished': 'The file with unfinished games ({path})',
  'data.contents.youChoose': 'The file with You Choose games ({path})',
  'data.contents.history': 'The file with some past games ({path})',
  'data.contents.spare': 'The spare file {path}',
  'data.contents.other': 'The file {path}',

  'data.written': 'Saved {games, plural, one {# finished game} other {# finished games}} to {file}.',
  'data.written.withSets':
    'Saved {sets, plural, one {# set} other {# sets}} with {handIns, plural, one {# hand-in} other {# hand-ins}}, and {games, plural, one {# finished game} other {# finished games}}, to {file}.',
  'data.written.results': 'Saved the results of {pupils, plural, one {# pupil} other {# pupils}} to {file}.',
  'data.written.unread': 'It lacks whatever is in the files that HiLo could not read: {files}.',
  'data.restored.nothing': 'The backup had nothing new.',
  // {things} is a list of the `data.gain` messages.
  'data.restored.gained': '{name} gained {things}.',
  'data.restored.added': '{name} was added.',
  'data.restored.addedWith': '{name} was added, with {things}.',
  'data.gain.games': '{count, plural, one {# finished game} other {# finished games}}',
  'data.gain.unfinished': '{count, plural, one {# unfinished game} other {# unfinished games}}',
  'data.gain.stars': '{count, plural, one {# puzzle star} other {# puzzle stars}}',
  'data.gain.others': '{count, plural, one {# entry} other {# entries}} in Learn, Puzzles or Class',
  'data.classes.setsAdded': '{count, plural, one {# set was} other {# sets were}} added to Class.',
  'data.classes.setsChanged': '{count, plural, one {# set} other {# sets}} took on later changes.',
  'data.classes.setsRemoved':
    '{count, plural, one {# set was} other {# sets were}} removed, as on the other computer.',
  'data.classes.handIns': '{count, plural, one {# hand-in was} other {# hand-ins were}} added.',
  'data.classes.pupilsAdded': '{count, plural, one {# pupil is} other {# pupils are}} new.',
  'data.classes.pupilsChanged':
    '{count, plural, one {# pupil was} other {# pupils were}} renamed, joined or removed.',
  'data.classes.keptOut':
    '{count, plural, one {# set in the backup stays} other {# sets in the backup stay}} out, having been removed here since.',
  'data.restored.later':
    '{name} has played {count, plural, one {# game} other {# games}} twice. The first attempt counts. The later one is kept and marked in Statistics, and counts for nothing.',
  'data.restored.leftOut':
    'Left out {count, plural, one {# unfinished game} other {# unfinished games}} to keep what {name} is playing here.',
  'data.restored.unread':
    'The restore is not complete, because these files come from a newer HiLo or could not be read: {files}. Keep the backup, and restore it again later.',
  'data.restored.unsaved': 'The restored games are not saved yet, because saving fails. Keep the backup.',

  'data.refused.unchanged': 'Nothing was changed.',
  'data.refused.not-json': 'The backup is damaged or cut short.',
  'data.refused.not-utf8':
    'The file is not UTF-8 text. If it is a backup, save it again with the encoding UTF-8.',
  'data.refused.not-backup': 'The file is not a HiLo backup.',
  'data.refused.newer': 'The backup comes from a newer HiLo. Update HiLo to restore it.',
  'data.refused.no-format': 'The backup does not say which format it has.',
  'data.refused.setting': 'The backup has a setting that is not possible.',
  'data.refused.too-large': 'The file is over {megabytes, number} MB, the most a backup can be.',
  'data.refused.would-be-too-large':
    'The backup would be over {megabytes, number} MB, too large to restore. Copy the data folder.',
  'data.refused.unreadable': 'The file could not be read.',
  'data.refused.unwritable': 'The file could not be written.',
  'data.trouble.missing': 'The file or its folder is not there any more.',
  'data.trouble.disk-full': 'The disk is full.',
  'data.trouble.refused': 'HiLo is not allowed to use it, or another program has it open.',
  'data.trouble.other': 'Try again, or choose another place.',
  'data.refused.no-list': 'The backup has no list “{list}”.',
  // {fault} is one of the `data.fault` and `data.field` messages.
  'data.refused.entry': 'Entry {number, number} of “{list}” is not possible: {fault}.',
  'data.fault.shape': 'it has the wrong shape',
  'data.fault.bound': 'its game cannot have that upper bound',
  'data.fault.no-hints': 'its game has no hints',
  'data.fault.not-its-date': 'its number is not the one for its date',
  'data.fault.number-out-of-bounds': 'its number is out of bounds',
  'data.fault.guess-out-of-bounds': 'a guess is out of bounds',
  'data.fault.no-guess': 'it has no guess',
  'data.fault.too-many-guesses': 'it has more guesses than the game allows',
  'data.fault.goes-on-after-win': 'it goes on after the winning guess',
  'data.fault.outcome': 'its outcome does not fit its guesses',
  'data.fault.replies': 'its replies do not fit its number',
  'data.fault.chooser': 'its number does not fit its chooser',
  'data.fault.grades': 'its grades do not fit its guesses',
  'data.fault.skill': 'it cannot have a skill',
  'data.fault.already-won': 'it is already won',
  'data.fault.no-guess-left': 'it has no guess left',
  'data.fault.no-player': 'it belongs to no player in the backup',
  'data.fault.same-id': 'it has the ID of an earlier entry',
  'data.field.missing': '“{field}” is missing',
  'data.field.wrong-value': '“{field}” has a wrong value',
  'data.field.not-id': '“{field}” is not an ID',
  'data.field.not-number': '“{field}” is not a whole number above 0',
  'data.field.not-time': '“{field}” is not a time',
  'data.field.not-date': '“{field}” is not a date',
  'data.field.not-name': '“{field}” is blank or too long',
  'quit.title': 'Your latest changes are not saved',
  'quit.text':
    'HiLo cannot save at the moment, and keeps trying while it is open. If you quit now, those changes are lost. Back up, in Settings, saves them to another place.',
  'quit.stay': 'Keep HiLo open',
  'quit.anyway': 'Quit anyway',
} as const
