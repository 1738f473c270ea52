import { t } from '../../shared/messages'
import type { ResultRow, SetView } from '../../shared/views/class'
import type { StrategyKind } from '../../shared/views/coach'

export const STRATEGY_TONES: Record<StrategyKind, string> = {
  halves: 'accent',
  steps: 'violet',
  inside: 'gold',
  ignores: 'flame',
  'too-few': 'plain',
}

export function titleOf({ name, code }: SetView): string {
  return name ?? t('class.set.unnamed', { code })
}

export function factsOf(
  { mode, bound, chooser, games, help, sameNumbers }: SetView,
  ...more: string[]
): string {
  return [
    t('class.set.game', { game: t(`screen.${mode}`), bound }),
    ...(chooser === 'fair' ? [] : [t(`chooser.${chooser}`)]),
    t('class.set.games', { count: games }),
    t(help ? 'class.set.help' : 'class.set.noHelp'),
    ...(sameNumbers ? [t('class.set.sameNumbers')] : []),
    ...more,
  ].join(' · ')
}

export function labelOf({ name, alias }: ResultRow, hidesNames: boolean): string {
  return hidesNames ? t('class.alias', { number: alias }) : name
}

/** Keeps a name in another direction of writing from disturbing the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`
}
