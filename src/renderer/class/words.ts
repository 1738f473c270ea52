import { direction, t } from '../../shared/messages'
import { formatSeries } from '../../shared/messages/format'
import type { SetView } from '../../shared/views/class'

export function factsOf(set: SetView, more?: string | false): string {
  const { mode, bound, chooser, games, help, sameNumbers, holdsFeedback, lessons, chapters } = set
  const ofGames = [
    t('class.set.game', { game: t(`screen.${mode}`), bound }),
    chooser !== 'fair' && t(`chooser.${chooser}`),
    t('class.set.games', { count: games }),
    t(help ? 'class.set.help' : 'class.set.noHelp'),
    sameNumbers && t('class.set.sameNumbers'),
    holdsFeedback && t('class.set.held'),
  ]
  return [
    ...(games > 0 ? ofGames : []),
    lessons.length > 0 && t('class.set.lessons', { count: lessons.length }),
    chapters.length > 0 && t('class.set.chapters', { count: chapters.length }),
    more,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Keeps a name in another direction of writing from disturbing the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`
}

/** The first few names, and how many more of `count` there are. */
export function someOf(names: readonly string[], most = Infinity, count = names.length): string {
  // A name that broke over two lines would read as two, above all in the other direction of writing.
  const shown = names.slice(0, most).map((name) => name.replaceAll(' ', '\u00a0'))
  // Isolated names give a list no direction, so a mark gives it that of the language.
  const list = (direction() === 'rtl' ? '\u200f' : '') + formatSeries(shown.map(isolated))
  return count > shown.length ? t('class.moreNames', { list, count: count - shown.length }) : list
}
