<!-- @component A checkbox with its label. It shows and changes a `setting`, or else `checked`. -->
<script lang="ts">
  import type { Switch } from '../../shared/settings'
  import { app, call } from '../client.svelte'

  interface Props {
    label: string
    setting?: Switch
    checked?: boolean
    onchoose?: (checked: boolean) => void
    /** Says what it is for. */
    note?: string
    quiet?: boolean
  }
  let { label, setting, checked = $bindable(), onchoose, note, quiet = false }: Props = $props()
  const id = $props.id()

  function choose(isChecked: boolean): void {
    if (setting) void call('changeSettings', { [setting]: isChecked })
    else if (onchoose) onchoose(isChecked)
    else checked = isChecked
  }
</script>

<div class="row">
  <label class={['checkbox', { quiet }]}>
    <input
      type="checkbox"
      checked={setting ? app.view.settings[setting] : checked}
      aria-describedby={note && id}
      onchange={({ currentTarget }) => choose(currentTarget.checked)}
    />
    <bdi>{label}</bdi>
  </label>
  {#if note}<p {id} class="note">{note}</p>{/if}
</div>

<style>
  .row {
    row-gap: 0;
  }
  .quiet {
    font-size: var(--font-small);
  }
</style>
