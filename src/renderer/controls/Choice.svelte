<!-- @component Radio buttons, drawn as one bar. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string
    options: readonly Value[]
    nameOf: (option: Value) => string
    value: Value
    onchoose: (value: Value) => void
  }
  const { label, options, nameOf, value, onchoose }: Props = $props()
  const group = $props.id()
</script>

<div class="row tight" role="radiogroup" aria-label={label}>
  {#each options as option (option)}
    <label>
      <input
        class="overlay"
        type="radio"
        name={group}
        checked={option === value}
        onchange={() => onchoose(option)}
      />
      {nameOf(option)}
    </label>
  {/each}
</div>

<style>
  div {
    width: fit-content;
    padding: var(--space-1);
    border-radius: calc(var(--radius) + 0.2rem);
    background: var(--sunken);
  }
  label {
    position: relative;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    font-weight: 700;
    color: var(--muted);
    user-select: none;
  }
  label:has(:checked) {
    background: var(--card);
    color: var(--text);
    box-shadow:
      0 0 0 1px var(--edge),
      var(--shadow);
  }
  label:has(:focus-visible) {
    outline: 0.14rem solid var(--accent);
    outline-offset: 1px;
  }
  input {
    cursor: pointer;
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      forced-color-adjust: none;
      background: SelectedItem;
      color: SelectedItemText;
    }
  }
</style>
