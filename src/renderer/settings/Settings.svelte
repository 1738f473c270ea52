<script lang="ts">
  import { t } from '../../shared/messages'
  import { THEMES } from '../../shared/settings'
  import { app, call } from '../client.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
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
        onchoose={(theme) => call('changeSettings', { theme })}
      />
    </div>
    <Checkbox setting="sound" label={t('settings.sound')} />
  </div>
  <LanguageMenu />
</section>

<DataCard {dataFolder} />

<style>
  .name {
    color: var(--muted);
  }
</style>
