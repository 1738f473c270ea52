<script lang="ts">
  import { app } from './client.svelte'
  import Notices from './data/Notices.svelte'
  import Screen from './frame/Screen.svelte'
  import Sidebar from './frame/Sidebar.svelte'

  const DIALOGS = {
    'how-to-play': () => import('./help/HowToPlay.svelte'),
    'game-code': () => import('./codes/GameCode.svelte'),
    players: () => import('./players/Players.svelte'),
  }

  const { screen, player, notices, codePrompt } = $derived(app.view)
  // Each player gets a fresh play, so that nothing typed or scrolled carries over.
  const screenKey = $derived(screen.kind === 'play' ? `${screen.id} ${player.id}` : screen.kind)
</script>

<div class="frame">
  <Sidebar />
  {#key screenKey}
    <main tabindex="-1">
      <div class="page">
        {#if notices.length > 0}<Notices />{/if}
        <Screen {screen} />
      </div>
    </main>
  {/key}
</div>

{#if app.dialog}
  {#await DIALOGS[app.dialog]() then { default: Dialog }}<Dialog
      onclose={() => (app.dialog = null)}
    />{/await}
{:else if codePrompt}
  {#await import('./codes/CodePrompt.svelte') then { default: CodePrompt }}<CodePrompt
      prompt={codePrompt}
    />{/await}
{/if}

<style>
  .frame {
    display: grid;
    grid-template-columns: 190px minmax(0, 1fr);
    height: 100vh;
  }
  main {
    position: relative;
    overflow-y: auto;
    outline-offset: -2px;
    scrollbar-gutter: stable;
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    max-width: 980px;
    margin-inline: auto;
    padding: 20px 16px 20px 26px;
  }
  @media (width < 720px) {
    .frame {
      display: block;
      height: auto;
    }
    main {
      overflow: visible;
    }
    .page {
      padding: 10px;
    }
  }
</style>
