<script lang="ts">
  import CircleQuestionMark from 'lucide-static/icons/circle-question-mark.svg'
  import CircleUserRound from 'lucide-static/icons/circle-user-round.svg'
  import Menu from 'lucide-static/icons/menu.svg'
  import Ticket from 'lucide-static/icons/ticket.svg'
  import { t } from '../../shared/messages'
  import { SCREENS, type Screen } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import { SIDEBAR, type SidebarGroup } from './screens'

  const name = $derived(app.view.player.label)
  const current = $derived(app.view.route.screen)

  /** In full screen the sidebar is out of sight, until it is pointed at, touched or reached by key. */
  let isPulledOut = $state(false)

  /** Coming from elsewhere finds a screen as it was left. Pressing it again goes back to its first page. */
  function show(screen: Screen): Promise<void> {
    return call('show', screen === current ? { screen, page: { kind: 'home' } } : screen)
  }
</script>

{#snippet screens(group: SidebarGroup)}
  {#each SCREENS.filter((screen) => SIDEBAR[screen].group === group) as screen (screen)}
    {const Icon = SIDEBAR[screen].icon}
    {const label = $derived(t(`screen.${screen}`))}
    <button
      aria-current={screen === current ? 'page' : undefined}
      title={group === 'own' ? label : undefined}
      onclick={() => show(screen)}
    >
      <Icon /><span class={{ 'visually-hidden': group === 'own' }}>{label}</span>
    </button>
  {/each}
{/snippet}

<svelte:window onclick={() => (isPulledOut = false)} />

{#if app.isFullScreen}
  <button
    class="handle"
    tabindex="-1"
    aria-label={t('app.screens')}
    onclick={(event) => {
      event.stopPropagation()
      isPulledOut = true
    }}
  >
    <Menu />
  </button>
{/if}
<header class={{ away: app.isFullScreen, out: isPulledOut }}>
  <p class="wordmark" aria-hidden="true" translate="no">
    <span class="hi">Hi</span><span class="lo">Lo</span>
  </p>
  <nav aria-label={t('app.screens')}>
    <div>{@render screens('games')}</div>
    <div class="school">
      {@render screens('school')}
      <button aria-haspopup="dialog" onclick={() => (app.dialog = 'game-code')}>
        <Ticket />{t('app.gameCode')}
      </button>
    </div>
    <button
      class="player"
      aria-haspopup="dialog"
      aria-label={t('app.player', { name })}
      onclick={() => (app.dialog = 'players')}
    >
      <CircleUserRound /><bdi>{name}</bdi>
    </button>
    <div class="own">
      {@render screens('own')}
      <button aria-haspopup="dialog" title={t('app.howToPlay')} onclick={() => (app.dialog = 'how-to-play')}>
        <CircleQuestionMark /><span class="visually-hidden">{t('app.howToPlay')}</span>
      </button>
    </div>
  </nav>
</header>

<style>
  header {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-3);
    overflow-y: auto;
    background: light-dark(var(--sunken), var(--card));
  }
  .wordmark {
    padding: 0 var(--space-3) var(--space-2);
    font-size: var(--font-heading);
    font-weight: 900;
    user-select: none;
  }
  .hi {
    color: var(--red);
  }
  .lo {
    color: var(--blue);
  }
  nav,
  div {
    display: flex;
    flex-direction: column;
  }
  nav {
    flex: 1;
    gap: var(--space-2);
  }
  .school {
    margin-top: var(--space-3);
  }

  .player {
    margin-top: auto;
  }
  /* A long name must not push the buttons below it out of a low window. */
  .player bdi {
    display: -webkit-box;
    /* Accents on capitals stand above the line, where they would be cut off. */
    margin-top: -0.3em;
    padding-top: 0.3em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  button {
    gap: var(--space-3);
    justify-content: start;
    padding-inline: var(--space-3) var(--space-2);
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: start;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-current] {
    --icon-color: var(--accent);
    background: light-dark(var(--card), var(--line));
    color: var(--text);
    box-shadow: var(--shadow);
  }

  .own {
    flex-direction: row;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .own button {
    position: relative;
    flex: 1;
    gap: 0;
    justify-content: center;
    padding-inline: 0;
  }

  .handle {
    display: none;
  }
  @container window (width >= 48rem) {
    .away,
    .handle {
      position: fixed;
      inset-block: 0;
      inset-inline-start: 0;
      z-index: 3;
    }
    .away {
      inset-inline-start: calc(-1 * var(--sidebar));
      width: var(--sidebar);
      transition: inset-inline-start var(--brief);
    }
    .away:is(.out, :hover, :has(:focus-visible)),
    .handle:hover + .away {
      inset-inline-start: 0;
      box-shadow: var(--shadow);
    }
    .handle {
      display: flex;
      align-items: start;
      justify-content: center;
      width: 1.6rem;
      padding: 1.8rem 0;
      border-radius: 0;
    }
  }
  @container window (width < 48rem) {
    header {
      flex-flow: row wrap;
      gap: var(--space-1);
      align-items: center;
      padding: var(--space-2) var(--space-3);
    }
    .wordmark {
      display: none;
    }
    .player,
    div:not(.own) button {
      --icon-size: 0;
      gap: 0;
    }
    nav,
    div {
      display: contents;
    }
    button,
    .own button {
      flex: none;
      margin: 0;
      min-height: 1.8rem;
      padding: var(--space-1) var(--space-2);
      font-size: var(--font-small);
    }
  }
  @media (height < 37.5rem) {
    header {
      gap: var(--space-1);
      padding-block: var(--space-3);
    }

    button {
      min-height: 2.15rem;
    }

    .school {
      margin-top: var(--space-1);
    }
  }

  @media (forced-colors: active) {
    button:not([aria-current]) {
      border-color: Canvas;
    }
  }
</style>
