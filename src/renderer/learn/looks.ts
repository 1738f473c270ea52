import Target from 'lucide-static/icons/target.svg'
import { LESSON_FACTS } from '../../lessons'
import type { Subject } from '../../shared/learn'

const ICONS = import.meta.glob<typeof Target>('../../lessons/*/icon.ts', { eager: true, import: 'default' })

/** A lesson with no icon of its own gets Practise's. */
export const LOOKS = Object.fromEntries([
  ['practise', { Icon: Target, tone: 'accent' }],
  ...Object.entries(LESSON_FACTS).map(([id, { tone }]) => [
    id,
    { Icon: ICONS[`../../lessons/${id}/icon.ts`] ?? Target, tone },
  ]),
]) as Record<Subject, { Icon: typeof Target; tone: string }>
