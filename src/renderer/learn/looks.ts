import Bug from '@lucide/svelte/icons/bug'
import Code from '@lucide/svelte/icons/code'
import Flame from '@lucide/svelte/icons/flame'
import FoldHorizontal from '@lucide/svelte/icons/fold-horizontal'
import Footprints from '@lucide/svelte/icons/footprints'
import Network from '@lucide/svelte/icons/network'
import Rabbit from '@lucide/svelte/icons/rabbit'
import Shuffle from '@lucide/svelte/icons/shuffle'
import Target from '@lucide/svelte/icons/target'
import VenetianMask from '@lucide/svelte/icons/venetian-mask'
import type { Subject } from '../../shared/learn'

export const LOOKS: Record<Subject, { Icon: typeof Bug; tone: string }> = {
  'first-steps': { Icon: Footprints, tone: 'accent' },
  middle: { Icon: FoldHorizontal, tone: 'gold' },
  race: { Icon: Rabbit, tone: 'violet' },
  doubling: { Icon: Network, tone: 'flame' },
  sorted: { Icon: Shuffle, tone: 'violet' },
  code: { Icon: Code, tone: 'accent' },
  bugs: { Icon: Bug, tone: 'gold' },
  beyond: { Icon: Flame, tone: 'flame' },
  lie: { Icon: VenetianMask, tone: 'violet' },
  practise: { Icon: Target, tone: 'accent' },
}
