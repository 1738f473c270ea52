<script lang="ts">
  import { t } from '../../shared/messages'
  import { THEMES } from '../../shared/settings'
  import { app, call } from '../client.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Choice from '../controls/Choice.svelte'
  import DataCard from '../data/DataCard.svelte'
  import LanguageMenu from './LanguageMenu.svelte'
  import ModeSettings from './ModeSettings.svelte'

  interface Props {
    dataFolder: string
  }
  const { dataFolder }: Props = $props()
  const { settings, player } = $derived(app.view)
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

<section class="card">
  <div>
    <h2>{t('settings.games', { name: player.label })}</h2>
    <p class="note">{t('settings.games.note')}</p>
  </div>
  <!-- A bound that one player has half typed is not left for the next. -->
  {#key player.id}
    <div class="columns">
      <ModeSettings mode="hilo">
        <Checkbox setting="showGuessCount" label={t('hilo.showCount')} />
      </ModeSettings>
      <ModeSettings mode="hot-cold" />
    </div>
  {/key}
  <p class="note">{t('game.chooser.about')}</p>
</section>

<DataCard {dataFolder} />

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  .name {
    color: var(--muted);
  }
</style>
