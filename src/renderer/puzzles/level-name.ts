import { t } from '../../shared/messages'
import type { Level } from '../../shared/puzzles'

/** Apart from the other words, because the first screen uses it. */
export function levelName({ chapter, number }: Level): string {
  return t('puzzles.level', { chapter: t(`puzzles.${chapter}.name`), number })
}
