<script lang="ts">
  import { t } from '../../shared/messages'
  import { THEMES } from '../../shared/settings'
  import { app, call } from '../client.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Choice from '../controls/Choice.svelte'
  import DataCard from '../data/DataCard.svelte'
  import { takeFocus } from '../focus'
  import DeviousCheckbox from './DeviousCheckbox.svelte'

  interface Props {
    dataFolder: string
  }
  const { dataFolder }: Props = $props()
</script>

<h1 class="screen-title" tabindex="-1" {@attach takeFocus(true)}>{t('screen.settings')}</h1>

<section class="card">
  <div class="row spread">
    <h2>{t('settings.theme')}</h2>
    <Choice
      label={t('settings.theme')}
      options={THEMES}
      names={{
        system: t('settings.theme.system'),
        light: t('settings.theme.light'),
        dark: t('settings.theme.dark'),
      }}
      value={app.view.settings.theme}
      onchoose={(theme) => call('setTheme', theme)}
    />
  </div>
</section>

<div class="columns">
  <section class="card" aria-labelledby="hilo-settings">
    <h2 id="hilo-settings">{t('screen.hilo')}</h2>
    <div class="row"><BoundMenu setting="hiloBound" /></div>
    <div>
      <Checkbox setting="showGuessCount" label={t('settings.showGuessCount')} />
      <Checkbox setting="hiloShowPossible" label={t('settings.showPossible')} />
      <DeviousCheckbox mode="hilo" />
    </div>
  </section>
  <section class="card" aria-labelledby="hot-cold-settings">
    <h2 id="hot-cold-settings">{t('screen.hot-cold')}</h2>
    <div class="row"><BoundMenu setting="hotColdBound" /></div>
    <div>
      <Checkbox setting="hotColdShowPossible" label={t('settings.showPossible')} />
      <DeviousCheckbox mode="hot-cold" />
    </div>
  </section>
</div>
<p class="note">
  {t('settings.devious.note')}
</p>

<DataCard {dataFolder} />
