/** Players. */
export const players = {
  // The player who has given no name.
  'players.guest': 'Guest',
  'players.recovered': 'Recovered player',
  'players.title': 'Players',
  // A tag beside the current player.
  'players.playing': 'playing',
  'players.new': 'New player',
  'players.add': 'Add',
  'players.name.invalid': 'Enter a name of 1 to {most, number} characters.',
  'players.name.taken': 'Another player has that name. Add an initial to tell them apart.',
  'players.choose.play': 'Who is playing?',
  'players.choose.edit': 'Rename, merge or delete whom?',
  'players.search': 'Find a player',
  'players.search.none': 'No player has that name.',
  'players.edit': 'Edit players',
  'players.edit.done': 'Done',
  'players.edit.named': 'Edit {name}',

  'players.rename.field': 'New name',
  'players.rename.save': 'Save',

  'players.merge.named': 'Merge {name}',
  'players.merge.title': 'Merge {name} with another player?',
  // Labels a menu of the other players.
  'players.merge.into': 'The same person as',
  'players.merge.choose': 'Choose a player',
  'players.merge.text':
    '{into} gets all the games and lessons of {from}, who leaves the list. Where both played the same Daily, the first attempt counts. Where both are in the middle of the same kind of game, {into} keeps their own. It cannot be undone.',
  'players.merge.action': 'Merge players',
  'players.merge.done': '{into} now has the games of {from}.',
  'players.merge.stopped': 'The players were not merged, because HiLo could not use these files: {files}.',

  'players.delete.named': 'Delete {name}',
  'players.delete.title': 'Delete {name}?',
  'players.delete.text':
    'This erases the player with all of their games, lessons and puzzles, the classes and results that they keep as a teacher, and the spare copies of those. It cannot be undone.',
  'players.delete.playing': 'Afterwards Guest is playing, until you choose a player.',
  'players.delete.action': 'Delete player',
  'players.delete.done': '{name} was deleted. {playing} is playing.',
  'players.delete.stopped':
    '{name} was not deleted, because HiLo could not erase their games from these files: {files}.',
} as const
