import { t } from '../../shared/messages'
import type { SetView } from '../../shared/views/class'

export function factsOf(set: SetView, ...more: string[]): string {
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
    ...more,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Keeps a name in another direction of writing from disturbing the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`
}
