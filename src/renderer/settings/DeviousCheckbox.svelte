<script lang="ts">
  import { t } from '../../shared/messages'
  import { MODE_FACTS } from '../../shared/modes'
  import type { Mode } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'

  interface Props {
    mode: Mode
  }
  const { mode }: Props = $props()
  const setting = $derived(MODE_FACTS[mode].chooserSetting)
</script>

<label class="checkbox">
  <input
    type="checkbox"
    checked={setting !== null && app.view.settings[setting] === 'devious'}
    onchange={({ currentTarget }) =>
      call('setChooser', { mode, chooser: currentTarget.checked ? 'devious' : 'fair' })}
  />
  {t('settings.devious')}
</label>
