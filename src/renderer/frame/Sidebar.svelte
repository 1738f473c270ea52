<script lang="ts">
  import { SCREEN_NAMES, SCREENS } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
</script>

<header>
  <p class="wordmark" aria-hidden="true"><span class="hi">Hi</span><span class="lo">Lo</span></p>
  <nav aria-label="Screens">
    {#each SCREENS as screen (screen)}
      {#if screen === 'statistics'}<hr />{/if}
      <button
        aria-current={screen === app.view.settings.screen ? 'page' : undefined}
        onclick={() => call('show', screen)}
      >
        {SCREEN_NAMES[screen]}
      </button>
    {/each}
  </nav>
  <div class="extras">
    <button class="link" onclick={() => (app.dialog = 'game-code')}>Game code</button>
    <button class="link" onclick={() => (app.dialog = 'how-to-play')}>How to play</button>
    <button class="player" aria-haspopup="dialog" onclick={() => (app.dialog = 'players')}>
      <span class="visually-hidden">Player:</span>
      <bdi>{app.view.player.label}</bdi> <span aria-hidden="true">▾</span>
    </button>
  </div>
</header>

<style>
  header {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 20px 13px 22px;
    overflow-y: auto;
    border-inline-end: 1px solid var(--line);
  }
  .wordmark {
    padding-inline: 11px;
    font-size: 1.4rem;
    font-weight: 700;
    user-select: none;
  }
  .hi {
    color: var(--red);
  }
  .lo {
    color: var(--blue);
  }
  nav,
  .extras {
    display: flex;
    flex-direction: column;
    gap: 1px;
  }
  nav button {
    padding-inline: 10px;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-align: start;
  }
  nav button:hover {
    color: var(--text);
  }
  nav button[aria-current] {
    border-color: var(--line);
    background: var(--card);
    color: var(--text);
    font-weight: 600;
  }
  hr {
    margin: 10px 11px;
    border: 0;
    border-top: 1px solid var(--line);
  }
  .extras {
    margin-top: auto;
  }
  .link {
    padding-inline: 10px;
    text-align: start;
  }
  .player {
    margin-top: 10px;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: start;
  }

  @media (width < 720px) {
    header {
      flex-flow: row wrap;
      gap: 4px 2px;
      align-items: center;
      padding: 8px 10px;
      border-inline-end: 0;
      border-bottom: 1px solid var(--line);
    }
    .wordmark,
    hr {
      display: none;
    }
    nav,
    .extras {
      display: contents;
    }
    nav button,
    .player {
      min-height: 28px;
      margin: 0;
      padding: 2px 6px;
      font-size: 0.82rem;
    }
    .link {
      padding-inline: 6px;
    }
    .player {
      margin-inline-start: auto;
    }
  }
  @media (forced-colors: active) {
    nav button:not([aria-current]),
    .link {
      border-color: Canvas;
    }
  }
</style>
