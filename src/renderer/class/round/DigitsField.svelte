<!-- @component Takes four digits without showing them, since the class may be watching. -->
<script lang="ts">
  interface Props {
    label: string
    value: string
    first?: boolean
  }
  let { label, value = $bindable(), first = false }: Props = $props()
</script>

<label class="stack tight">
  <span class="note">{label}</span>
  <input
    type="password"
    inputmode="numeric"
    maxlength="4"
    dir="ltr"
    autocomplete="off"
    data-first={first || undefined}
    bind:value
  />
</label>

<style>
  input[type='password'] {
    width: 7em;
    font-size: var(--font-title);
    letter-spacing: 0.4em;
    text-align: center;
  }
</style>
