<script lang="ts">
  import { MAX_LIAR_BOUND } from '../../shared/limits'
  import { t } from '../../shared/messages'
  import { YOU_CHOOSE_BOUND } from '../../shared/settings'
  import type { YouChooseView } from '../../shared/views/you-choose'
  import { YOU_CHOOSE_RULES } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Choice from '../controls/Choice.svelte'
  import UndoButton from '../controls/UndoButton.svelte'
  import NewGameButton from '../games/NewGameButton.svelte'
  import { shortcutKey } from '../presses'
  import Key from './Key.svelte'

  const { game, offersLie }: { game: YouChooseView | null; offersLie: boolean } = $props()

  const UNDO_KEYS = ['u', 'backspace']

  const { youChooseRules: rules, youChooseMayLie: wantsLie } = $derived(app.view.settings)
  const playing = $derived(game?.stage.kind === 'found' ? null : game)
  const isChanged = $derived(playing && (playing.rules !== rules || playing.mayLie !== wantsLie))

  function undoByKey(event: KeyboardEvent): void {
    if (UNDO_KEYS.includes(shortcutKey(event) ?? '')) void call('undoReply')
  }
</script>

<svelte:window onkeydown={undoByKey} />

<div class="stack snug" role="toolbar" aria-label={t('game.setup')}>
  <!-- In a plain div, the menu would take Orca's focus as it is drawn. -->
  <section class="row">
    <NewGameButton class={{ primary: !playing }} isNext={!playing} />
    {#key rules}<BoundMenu
        {rules}
        setting={YOU_CHOOSE_BOUND[rules]}
        playing={playing?.rules === rules ? playing.bound : null}
      />{/key}
    <div class="far">
      <Choice
        label={t('youChoose.rules')}
        options={YOU_CHOOSE_RULES}
        nameOf={(each) => t(`youChoose.rules.${each}`)}
        value={rules}
        onchoose={(choice) => call('changeSettings', { youChooseRules: choice })}
      />
    </div>
  </section>
  <div class="row">
    <Checkbox setting="youChooseMayLie" label={t('youChoose.mayLie')} />
    <p class="note" aria-live="polite">
      {#if game?.canBringBack}
        {t('youChoose.bringBack')}
      {:else if wantsLie && !offersLie}
        {t('youChoose.mayLie.limit', { bound: MAX_LIAR_BOUND })}
      {:else if isChanged}
        {t('youChoose.nextGame')}
      {:else if wantsLie && !playing}
        {t('youChoose.mayLie.rule')}
      {/if}
    </p>
    <!-- Up here it stays put, however long the answer below grows. -->
    <div class="far">
      <UndoButton
        aria-disabled={!game?.turns.length && !game?.canBringBack}
        aria-keyshortcuts="U"
        onclick={() => call('undoReply')}
      >
        <Key name="U" />
      </UndoButton>
    </div>
  </div>
</div>
