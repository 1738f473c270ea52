import { t } from '../../shared/messages'
import { formatList } from '../../shared/messages/format'
import type { YouChooseView } from '../../shared/views/you-choose'
import type { Turn } from '../../shared/vocabulary'
import { detail, main, type Line } from '../words/announcements'
import { shortReply } from '../words/replies'

export function youChooseLines(game: YouChooseView | null, nextBound: number): Line[] {
  if (!game) return [main(t('youChoose.think', { bound: nextBound }))]
  const { stage, bound, turns } = game
  switch (stage.kind) {
    case 'asking':
      return [main(t('youChoose.ask', { guess: stage.question.guess }))]
    case 'found':
      return [
        main(t('youChoose.found', { number: stage.number })),
        detail(t('youChoose.foundIn', { count: turns.length })),
      ]
    case 'clash':
      return [
        main(t('youChoose.clash', { count: stage.turns.length })),
        detail(t('youChoose.clash.why', { bound, replies: formatList(stage.turns.map(quoted)) })),
      ]
  }
}

export function quoted({ guess, reply }: Turn): string {
  return t('youChoose.said', { guess, reply, band: shortReply(reply) })
}
