<script lang="ts">
  import Lock from 'lucide-static/icons/lock.svg'
  import { t } from '../shared/messages'
  import { app } from './client.svelte'
  import Notices from './data/Notices.svelte'
  import DetourBack from './frame/DetourBack.svelte'
  import Screen from './frame/Screen.svelte'
  import Sidebar from './frame/Sidebar.svelte'

  const DIALOGS = {
    'how-to-play': () => import('./help/HowToPlay.svelte'),
    'game-code': () => import('./codes/GameCode.svelte'),
    players: () => import('./players/Players.svelte'),
    'end-round': () => import('./class/round/EndRound.svelte'),
  }

  const { route, back, screen, player, notices, codePrompt, isInRound } = $derived(app.view)
  // In a locked round, every way to another player or set leads to the teacher's four digits.
  const dialog = $derived(isInRound && app.dialog && app.dialog !== 'how-to-play' ? 'end-round' : app.dialog)
  // Each player gets a fresh play, so that nothing typed or scrolled carries over.
  const screenKey = $derived(screen.kind === 'play' ? `${screen.id} ${player.id}` : screen.kind)

  // Not state: the effect must not run again once a field on the first screen has the caret.
  let main: HTMLElement | undefined
  $effect.pre(() => {
    if (!screenKey) return
    main?.scrollTo(0, 0)
    // The old screen's caret would fall on the new one's heading, which Orca would then read as well.
    if (main?.contains(document.activeElement)) getSelection()?.removeAllRanges()
  })
</script>

<p class="visually-hidden" aria-live="polite" aria-atomic="true">{t(`screen.${route.screen}`)}</p>
<div class={['frame', { full: app.isFullScreen || isInRound }]}>
  {#if !isInRound}<Sidebar />{/if}
  <main id="main" tabindex="-1" bind:this={main}>
    {#key screenKey}
      <!-- In a plain div, each menu that is drawn would take Orca's focus. -->
      <section class="page">
        {#if back}<DetourBack {back} />{/if}
        {#if notices.length > 0}<Notices />{/if}
        <Screen {screen} />
        {#if isInRound}
          <button class="quiet unlock" aria-haspopup="dialog" onclick={() => (app.dialog = 'players')}>
            <Lock />{t('class.round.end')}
          </button>
        {/if}
      </section>
    {/key}
  </main>
</div>

{#if dialog}
  {#await DIALOGS[dialog]() then { default: Dialog }}<Dialog onclose={() => (app.dialog = null)} />{/await}
{:else if codePrompt}
  {#await import('./codes/CodePrompt.svelte') then { default: CodePrompt }}
    <CodePrompt prompt={codePrompt} />
  {/await}
{/if}

<style>
  .frame {
    display: grid;
    grid-template-columns: var(--sidebar) minmax(0, 1fr);
    height: 100vh;
  }
  .full {
    grid-template-columns: minmax(0, 1fr);
  }
  main {
    position: relative;
    overflow-y: auto;
    outline-offset: -2px;
    scrollbar-gutter: stable;
  }
  .page {
    --page-top: var(--space-5);
    container: page / inline-size;
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-width: 72rem;
    min-height: 100%;
    margin-inline: auto;
    padding-block: var(--page-top) var(--space-4);
    padding-inline: 1.7rem var(--space-5);
  }
  .unlock {
    align-self: start;
    margin-block: auto -0.5rem;
  }
  @container window (width < 48rem) {
    .frame {
      display: block;
      height: auto;
    }
    main {
      overflow: visible;
    }
    .page {
      --page-top: var(--space-3);
      padding: var(--page-top);
    }
  }
</style>
