<script lang="ts">
  interface Props {
    figures: [name: string, figure: string][]
  }
  const { figures }: Props = $props()
</script>

<dl class="row spread">
  {#each figures as [name, figure] (name)}
    <div>
      <dt class="note">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    column-gap: 20px;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
  }
  dd {
    font-size: 1.6rem;
    font-weight: 700;
    line-height: 1.15;
  }
</style>
