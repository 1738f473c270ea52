<script lang="ts">
  import Star from 'lucide-static/icons/star.svg'
  import { t } from '../../shared/messages'
  import { MOST_STARS } from '../../shared/puzzles'

  interface Props {
    /** The stars of each level that counts. */
    levels: readonly number[]
  }
  const { levels }: Props = $props()
  const stars = $derived(levels.reduce((sum, each) => sum + each, 0))
</script>

<span class="tag" data-tone="gold">
  <Star />
  {t('puzzles.total', { stars, most: levels.length * MOST_STARS })}
</span>

<style>
  .tag {
    --icon-fill: currentColor;
    --icon-color: var(--gold);
    font-size: var(--font-body);
  }
</style>
