import { t } from '../../shared/messages'
import { formatList } from '../../shared/messages/format'
import type { FalseReply, YouChooseView } from '../../shared/views/you-choose'
import type { Turn } from '../../shared/vocabulary'
import { detail, main, type Line } from '../words/announcements'
import { shortReply } from '../words/replies'

export function youChooseLines(game: YouChooseView | null, nextBound: number): Line[] {
  if (!game) return [main(t('youChoose.think', { bound: nextBound }))]
  const { stage, bound, turns, mayLie, corrected } = game
  switch (stage.kind) {
    case 'asking':
      return [main(t('youChoose.ask', { guess: stage.question.guess }))]
    case 'found':
      return [
        main(t('youChoose.found', { number: stage.number })),
        detail(t('youChoose.foundIn', { count: turns.length })),
        ...(mayLie && corrected ? [detail(t('youChoose.lie.denied', corrected))] : []),
        ...(mayLie && (stage.lie || !corrected) ? [detail(verdictOn(stage.lie))] : []),
      ]
    case 'clash': {
      const replies = formatList(stage.turns.map(quoted))
      return [
        main(t('youChoose.clash', { count: stage.turns.length })),
        detail(t(mayLie ? 'youChoose.clash.why.lie' : 'youChoose.clash.why', { bound, replies })),
      ]
    }
  }
}

export function quoted({ guess, reply }: Turn): string {
  return t('youChoose.said', { guess, reply, band: shortReply(reply) })
}

export function truthOf({ guess, truth }: FalseReply): string {
  return quoted({ guess, reply: truth })
}

export function guaranteeOf({ bound, par, mayLie }: YouChooseView): string {
  return t(mayLie ? 'youChoose.promise.lie' : 'youChoose.promise', { bound, par })
}

function verdictOn(lie: FalseReply | null): string {
  return lie ? t('youChoose.lie.named', { said: quoted(lie) }) : t('youChoose.lie.none')
}
