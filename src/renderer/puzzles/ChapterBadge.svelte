<script module lang="ts">
  import Coins from 'lucide-static/icons/coins.svg'
  import Crosshair from 'lucide-static/icons/crosshair.svg'
  import Ellipsis from 'lucide-static/icons/ellipsis.svg'
  import Heart from 'lucide-static/icons/heart.svg'
  import Rabbit from 'lucide-static/icons/rabbit.svg'
  import Snail from 'lucide-static/icons/snail.svg'
  import Tag from 'lucide-static/icons/tag.svg'
  import Thermometer from 'lucide-static/icons/thermometer.svg'
  import { CHAPTERS, type ChapterId } from '../../shared/puzzles'
  import Badge from '../controls/Badge.svelte'

  const ICONS: Record<ChapterId, typeof Heart> = {
    gaps: Ellipsis,
    hearts: Heart,
    coins: Coins,
    bands: Crosshair,
    warmer: Thermometer,
    late: Snail,
    runaway: Rabbit,
    'price-tags': Tag,
  }
  const TONES = ['accent', 'gold', 'violet']
</script>

<script lang="ts">
  const { chapter }: { chapter: ChapterId } = $props()
</script>

<Badge icon={ICONS[chapter]} tone={TONES[CHAPTERS.indexOf(chapter) % TONES.length]} />
