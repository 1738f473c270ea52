<script lang="ts">
  import { MAX_COACHED_HOT_COLD_BOUND } from '../../shared/limits'
  import { THEMES } from '../../shared/settings'
  import { app, call } from '../client.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Choice from '../controls/Choice.svelte'
  import { takeFocus } from '../focus'
  import DataCard from '../data/DataCard.svelte'

  interface Props {
    dataFolder: string
  }
  const { dataFolder }: Props = $props()
</script>

<h1 class="screen-title" tabindex="-1" {@attach takeFocus(true)}>Settings</h1>

<section class="card">
  <div class="row spread">
    <h2>Theme</h2>
    <Choice
      label="Theme"
      options={THEMES}
      names={{ system: 'System', light: 'Light', dark: 'Dark' }}
      value={app.view.settings.theme}
      onchoose={(theme) => call('setTheme', theme)}
    />
  </div>
</section>

<div class="columns">
  <section class="card" aria-labelledby="hilo-settings">
    <h2 id="hilo-settings">HiLo</h2>
    <div class="row"><BoundMenu setting="hiloBound" /></div>
    <div>
      <Checkbox setting="showGuessCount" label="Show number of guesses?" />
      <Checkbox setting="hiloShowPossible" label="Show what is possible" />
      <Checkbox setting="hiloDevious" label="Devious chooser" />
    </div>
  </section>
  <section class="card" aria-labelledby="hot-cold-settings">
    <h2 id="hot-cold-settings">Hot/Cold</h2>
    <div class="row"><BoundMenu setting="hotColdBound" /></div>
    <div>
      <Checkbox setting="hotColdShowPossible" label="Show what is possible" />
      <Checkbox setting="hotColdDevious" label="Devious chooser (up to {MAX_COACHED_HOT_COLD_BOUND})" />
    </div>
  </section>
</div>
<p class="note">
  The Devious chooser never settles on a number: it gives whichever true reply leaves you the most work. A new
  bound or chooser applies from the next game.
</p>

<DataCard {dataFolder} />
