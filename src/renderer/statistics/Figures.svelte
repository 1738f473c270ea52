<script lang="ts">
  interface Props {
    figures: (readonly [name: string, figure: string])[]
  }
  const { figures }: Props = $props()
</script>

<dl>
  {#each figures as [name, figure], index (index)}
    <div>
      <dt class="note">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
  }
  div {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    justify-content: start;
    text-align: center;
  }
  dd {
    font-size: var(--font-heading);
    font-weight: 900;
    line-height: 1.15;
  }
  dt {
    font-weight: 700;
  }
</style>
