<script lang="ts">
  import { t } from '../../shared/messages'
  import { THEMES } from '../../shared/settings'
  import { app, call } from '../client.svelte'
  import Choice from '../controls/Choice.svelte'
  import DataCard from '../data/DataCard.svelte'
  import LanguageMenu from './LanguageMenu.svelte'

  interface Props {
    dataFolder: string
  }
  const { dataFolder }: Props = $props()
  const { settings } = $derived(app.view)
</script>

<h1>{t('screen.settings')}</h1>

<section class="card">
  <h2>{t('settings.computer')}</h2>
  <div class="columns">
    <div class="row">
      <span class="name" aria-hidden="true">{t('settings.theme')}</span>
      <Choice
        label={t('settings.theme')}
        options={THEMES}
        names={{
          system: t('settings.theme.system'),
          light: t('settings.theme.light'),
          dark: t('settings.theme.dark'),
        }}
        value={settings.theme}
        onchoose={(theme) => call('setTheme', theme)}
      />
    </div>
    <label class="checkbox">
      <input
        type="checkbox"
        checked={settings.sound}
        onchange={({ currentTarget }) => call('setSound', currentTarget.checked)}
      />
      {t('settings.sound')}
    </label>
  </div>
  <LanguageMenu />
</section>

<DataCard {dataFolder} />

<style>
  .name {
    color: var(--muted);
  }
</style>
