<script lang="ts">
  import Star from 'lucide-static/icons/star.svg'
  import { t } from '../../shared/messages'

  interface Props {
    /** Out of three, or more. Their size is that of the text round them, and their colour `--star-colour`. */
    count: number
    label?: string
    /** Lets them pop in one by one. */
    celebrate?: boolean
    /** Leaves out the stars that were not earned. */
    onlyEarned?: boolean
  }
  const { count, label, celebrate = false, onlyEarned = false }: Props = $props()
</script>

<span class={['stars', { celebrate }]} role="img" aria-label={label ?? t('app.stars', { count })}>
  {#each { length: onlyEarned ? count : Math.max(count, 3) }, index (index)}
    <span class={{ earned: index < count }} style:--order={index}>
      <Star />
    </span>
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    flex-wrap: var(--stars-wrap, nowrap);
    color: color-mix(in srgb, var(--edge) 55%, transparent);
    vertical-align: -0.2em;
  }
  .stars > span {
    display: flex;
  }
  .earned {
    --icon-fill: currentColor;
    color: var(--star-colour, var(--gold));
  }
  .celebrate .earned {
    animation: pop 360ms calc(var(--order) * 140ms) ease-out backwards;
  }
</style>
