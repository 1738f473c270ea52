import type { YouChooseView } from '../../shared/views/you-choose'
import type { Reply, Turn } from '../../shared/vocabulary'
import { guessCount, whole } from './numbers'
import { shortReply } from './replies'
import { detail, main, type Line } from './announcements'

export function youChooseLines(game: YouChooseView | null, nextBound: number): Line[] {
  if (!game) return [main(`Think of a number between 1 and ${whole(nextBound)}, then press New Game.`)]
  const { stage } = game
  switch (stage.kind) {
    case 'asking':
      return [main(`Is it ${whole(stage.question.guess)}?`)]
    case 'found':
      return [
        main(`Your number is ${whole(stage.number)}!`),
        detail(`I found it in ${guessCount(game.turns.length)}.`),
      ]
    case 'clash': {
      const replies = new Intl.ListFormat('en-GB').format(stage.turns.map(quoted))
      return [
        main(
          stage.turns.length > 1
            ? 'Hmm, those replies cannot all be true.'
            : 'Hmm, that reply cannot be true.',
        ),
        detail(
          `No number from 1 to ${whole(game.bound)} fits ${replies}. It is an easy slip: press Undo to go back.`,
        ),
      ]
    }
  }
}

export function replyLabel(reply: Reply): string {
  const words = spoken(reply)
  return words.charAt(0).toUpperCase() + words.slice(1)
}

function spoken(reply: Reply): string {
  return reply === 'low' || reply === 'high' ? `too ${reply}` : shortReply(reply)
}

function quoted({ guess, reply }: Turn): string {
  return `“${whole(guess)} is ${spoken(reply)}”`
}
