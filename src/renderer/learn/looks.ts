import Blocks from 'lucide-static/icons/blocks.svg'
import Bug from 'lucide-static/icons/bug.svg'
import Code from 'lucide-static/icons/code.svg'
import Flame from 'lucide-static/icons/flame.svg'
import FoldHorizontal from 'lucide-static/icons/fold-horizontal.svg'
import Footprints from 'lucide-static/icons/footprints.svg'
import Network from 'lucide-static/icons/network.svg'
import Rabbit from 'lucide-static/icons/rabbit.svg'
import Shuffle from 'lucide-static/icons/shuffle.svg'
import Target from 'lucide-static/icons/target.svg'
import VenetianMask from 'lucide-static/icons/venetian-mask.svg'
import type { Subject } from '../../shared/learn'

export const LOOKS: Record<Subject, { Icon: typeof Bug; tone: string }> = {
  'first-steps': { Icon: Footprints, tone: 'accent' },
  middle: { Icon: FoldHorizontal, tone: 'gold' },
  race: { Icon: Rabbit, tone: 'violet' },
  doubling: { Icon: Network, tone: 'flame' },
  sorted: { Icon: Shuffle, tone: 'violet' },
  code: { Icon: Code, tone: 'accent' },
  bugs: { Icon: Bug, tone: 'gold' },
  build: { Icon: Blocks, tone: 'violet' },
  beyond: { Icon: Flame, tone: 'flame' },
  lie: { Icon: VenetianMask, tone: 'violet' },
  practise: { Icon: Target, tone: 'accent' },
}
