<script lang="ts">
  const { figures }: { figures: (readonly [name: string, figure: string])[] } = $props()
</script>

<dl class="row">
  {#each figures as [name, figure], index (index)}
    <div>
      <dt class="note">{name}</dt>
      <dd class="headline" dir="ltr">{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  div {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    justify-content: start;
    text-align: center;
  }
  dd {
    font-size: var(--font-heading);
  }
  dt {
    font-weight: 700;
  }
</style>
