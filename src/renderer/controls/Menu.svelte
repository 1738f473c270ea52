<!-- @component A drop-down menu with its label. -->
<script lang="ts" generics="Value extends string | number">
  import type { HTMLSelectAttributes } from 'svelte/elements'
  import { formatNumber } from '../../shared/messages/format'

  interface Props extends HTMLSelectAttributes {
    label: string
    options: readonly Value[]
    /** Not needed for numbers. */
    nameOf?: (option: Value) => string
    value: Value
    onchoose?: (value: Value) => void
    /** Puts the label above, as a text field has it. */
    stacked?: boolean
  }
  let { label, options, nameOf, value = $bindable(), onchoose, stacked = false, ...rest }: Props = $props()
  const id = $props.id()
</script>

<div class={stacked ? 'stack tight' : 'row snug'}>
  <label class="note" for={id}>{label}</label>
  <select
    {id}
    bind:value={() => value, (chosen) => (onchoose ? onchoose(chosen) : (value = chosen))}
    {...rest}
  >
    {#each options as option (option)}
      <option value={option}>{nameOf?.(option) ?? formatNumber(Number(option))}</option>
    {/each}
  </select>
</div>
