<!-- @component The screen of HiLo or of Hot/Cold: the options for the next game, over the game itself. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { choosersOf, MODE_FACTS } from '../../shared/modes'
  import type { PlayView } from '../../shared/views/play'
  import { app, call } from '../client.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Menu from '../controls/Menu.svelte'
  import Game from './Game.svelte'
  import NewGameButton from './NewGameButton.svelte'
  import PlayAgain from './PlayAgain.svelte'

  const { play }: { play: PlayView } = $props()
  const { rules, boundSetting, chooserSetting } = $derived(MODE_FACTS[play.mode])
  const playing = $derived(play.game?.outcome === null ? play.game : null)
  const isClassic = $derived(play.mode === 'hilo')
</script>

<h1 class="visually-hidden">{t(`screen.${play.mode}`)}</h1>
<div class={['stack snug', { classic: isClassic }]}>
  <!-- In a toolbar, a screen reader passes keys on to the game instead of taking them as its own commands. -->
  <div role="toolbar" aria-label={t('game.setup')}>
    <section class="row">
      <NewGameButton isNext={isClassic && !playing} />
      {#if boundSetting}
        <BoundMenu
          {rules}
          setting={boundSetting}
          playing={playing?.bound ?? null}
          game={play.game?.id}
          isCoded={playing?.source.kind === 'code'}
        />
      {/if}
      {#if chooserSetting}
        {const next = $derived(app.view.settings[chooserSetting])}
        <div class="row note snug far" title={t('game.chooser.about')}>
          <Menu
            label={t('game.chooser')}
            options={choosersOf(play.mode)}
            nameOf={(chooser) => t(`chooser.${chooser}`)}
            value={next}
            onchoose={(chooser) => call('changeSettings', { [chooserSetting]: chooser })}
            class="quiet"
          />
          {#if playing && playing.chooser !== next}
            <span class="tag" data-tone="gold">{t('app.nextGame')}</span>
          {/if}
        </div>
      {/if}
    </section>
  </div>
  {#if isClassic}<Checkbox setting="showGuessCount" label={t('hilo.showCount')} quiet />{/if}
</div>
<Game {play} welcomes={isClassic && play.isUntouched}>
  {#snippet next()}<PlayAgain isNext={!isClassic} />{/snippet}
</Game>

<style>
  .classic {
    margin-bottom: -0.4rem;
  }
</style>
