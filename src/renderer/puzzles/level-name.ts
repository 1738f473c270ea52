import { t } from '../../shared/messages'
import type { Rung } from '../../shared/puzzles'

/** Apart from the other words, because the first screen uses it. */
export function levelName({ chapter, number }: Rung): string {
  return t('puzzles.level', { chapter: t(`puzzles.${chapter}.name`), number })
}
