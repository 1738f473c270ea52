<script lang="ts">
  import Languages from 'lucide-static/icons/languages.svg'
  import { t } from '../../shared/messages'
  import { LANGUAGE_NAMES } from '../../shared/messages/languages'
  import { SYSTEM_LANGUAGE } from '../../shared/settings'
  import { app, call } from '../client.svelte'

  const id = $props.id()
</script>

<div class="row">
  <!-- The icon leads back someone who has chosen a language that they cannot read. -->
  <label class="inline" for={id}><Languages />{t('settings.language')}</label>
  <select
    {id}
    aria-describedby="{id}-note"
    value={app.view.language.choice}
    onchange={({ currentTarget }) => call('changeSettings', { language: currentTarget.value })}
  >
    <option value={SYSTEM_LANGUAGE}>{t('settings.language.system')}</option>
    {#each Object.entries(LANGUAGE_NAMES) as [code, name] (code)}
      <option value={code} lang={code} translate="no">{name}</option>
    {/each}
  </select>
</div>
<p id="{id}-note" class="note">{t('settings.language.note')}</p>

<style>
  label {
    color: var(--muted);
  }
</style>
