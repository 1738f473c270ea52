import type { CodeProblem, Notice, TransferResult } from '../../shared/views/app'
import { counted } from './numbers'

const SAVING_CAUSES = {
  'disk-full': 'because the disk is full',
  refused: 'because HiLo is not allowed to write to its data folder',
  other: 'at the moment',
}

const CONTENTS: Record<string, string> = {
  'settings.json': 'your settings',
  'players.json': 'the list of players',
  'games.json': 'unfinished games',
  'you-choose.json': 'You Choose games',
  'history/summary.json': 'a summary of past games',
}

export const CODE_PROBLEMS: Record<CodeProblem, string> = {
  length: 'A game code has 8, 12 or 16 letters and digits. Check that none is missing or extra.',
  mistyped: 'That code has a typing mistake. Check it character by character.',
  newer: 'That code comes from a newer HiLo. Update HiLo to play it.',
  several: 'That text holds more than one code. Paste only the one you want to play.',
}

export function noticeText(notice: Notice): string {
  if (notice.kind === 'saving-fails') {
    return `Saving fails ${SAVING_CAUSES[notice.cause]}. You can play on, and HiLo will save everything as soon as it can. Until then, closing HiLo loses the latest changes.`
  }
  if (notice.kind === 'history-lost') {
    return 'Some files of past games are missing from the data folder, and so are their spare copies. If you have a backup, Restore brings those games back.'
  }
  const contents = CONTENTS[notice.file.replace('.spare', '')] ?? 'some past games'
  const file = `The ${notice.file.includes('.spare') ? 'spare ' : ''}file with ${contents} (${notice.file})`
  switch (notice.kind) {
    case 'newer':
      return `${file} comes from a newer HiLo. It is left as it is, so changes to it are not saved. Update HiLo to use it.`
    case 'unreadable':
      return `${file} could not be read. It is left as it is, so changes to it are not saved until HiLo starts again.`
    case 'missing':
      return `${file} was missing, so HiLo brought it back from its spare copy.`
    case 'damaged': {
      const lost =
        notice.extent === 'part'
          ? 'The damaged part was set aside and the rest is in use.'
          : 'There was no good copy to use in its place.'
      return `${file} was damaged. ${notice.recovered ? 'HiLo repaired it from the last good copy.' : lost} The damaged file is kept in the data folder.`
    }
  }
}

export function transferText(result: TransferResult): string {
  switch (result.kind) {
    case 'cancelled':
      return ''
    case 'written':
      return `Saved ${counted(result.games, 'finished game')} to ${result.file}.`
    case 'refused':
      return `${result.reason} Nothing was changed.`
    case 'restored': {
      const { players, games, unfinished, keptOwn } = result
      const added =
        players + games + unfinished === 0
          ? 'The backup had nothing new.'
          : `Restored ${counted(players, 'player')}, ${counted(games, 'finished game')} and ${counted(unfinished, 'unfinished game')}.`
      return keptOwn > 0
        ? `${added} Left out ${counted(keptOwn, 'unfinished game')} to keep what is being played here.`
        : added
    }
  }
}
