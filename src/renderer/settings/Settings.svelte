<script lang="ts">
  import Languages from 'lucide-static/icons/languages.svg'
  import { t } from '../../shared/messages'
  import { LANGUAGE_NAMES } from '../../shared/messages/languages'
  import { SYSTEM_LANGUAGE, THEMES } from '../../shared/settings'
  import { app, call } from '../client.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Choice from '../controls/Choice.svelte'
  import DataCard from '../data/DataCard.svelte'

  const { dataFolder }: { dataFolder: string } = $props()
  const id = $props.id()
</script>

<h1>{t('screen.settings')}</h1>

<section class="card">
  <h2>{t('settings.computer')}</h2>
  <div class="columns">
    <div class="row">
      <span class="muted" aria-hidden="true">{t('settings.theme')}</span>
      <Choice
        label={t('settings.theme')}
        options={THEMES}
        nameOf={(theme) => t(`settings.theme.${theme}`)}
        value={app.view.settings.theme}
        onchoose={(theme) => call('changeSettings', { theme })}
      />
    </div>
    <Checkbox setting="sound" label={t('settings.sound')} />
  </div>
  <div class="row">
    <!-- The icon leads back someone who has chosen a language that they cannot read. -->
    <label class="inline muted" for={id}><Languages />{t('settings.language')}</label>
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
</section>

<DataCard {dataFolder} />
