<script lang="ts">
  import type { Switch } from '../../shared/settings'
  import { app, call } from '../client.svelte'

  interface Props {
    setting: Switch
    label: string
    quiet?: boolean
  }
  const { setting, label, quiet = false }: Props = $props()
</script>

<label class={['checkbox', { quiet }]}>
  <input
    type="checkbox"
    checked={app.view.settings[setting]}
    onchange={({ currentTarget }) => call('changeSettings', { [setting]: currentTarget.checked })}
  />
  {label}
</label>

<style>
  .quiet {
    font-size: var(--font-small);
  }
</style>
