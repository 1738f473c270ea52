<script lang="ts">
  import Cat from 'lucide-static/icons/cat.svg'
  import Flame from 'lucide-static/icons/flame.svg'
  import Puzzle from 'lucide-static/icons/puzzle.svg'
  import Rabbit from 'lucide-static/icons/rabbit.svg'
  import Snowflake from 'lucide-static/icons/snowflake.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { levelId } from '../../shared/puzzles'
  import { app, call } from '../client.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import NextLesson from '../learn/NextLesson.svelte'
  import { levelName, openPuzzle } from '../puzzles/open-puzzle'
  import { startHiLo } from './start-hilo'
  import WelcomeCard from './WelcomeCard.svelte'

  const EASY_BOUND = 20
  const welcome = fetched((send) => send('welcome'), { live: true })
</script>

<section class="columns" aria-label={t('game.next')}>
  <NextLesson />
  {#if welcome.current}
    {const { isNew, puzzle } = $derived(welcome.current)}
    {#if isNew}
      <WelcomeCard
        title={t('welcome.easy.title')}
        text={t('welcome.easy.text')}
        action={t('welcome.easy.action', { bound: EASY_BOUND })}
        tone="gold"
        onclick={() => startHiLo(EASY_BOUND, 'fair')}
      >
        <span class="twenty">
          {#each { length: EASY_BOUND }, index (index)}<b>{formatNumber(index + 1)}</b>{/each}
        </span>
      </WelcomeCard>
    {:else}
      <WelcomeCard
        title={t('welcome.daily.title')}
        text={t('welcome.daily.text')}
        action={t('welcome.daily.action')}
        tone="gold"
        onclick={() => call('show', { screen: 'daily', page: { kind: 'home' } })}
      >
        <span class="frost"><Snowflake /></span><span class="flame"><Flame /></span>
      </WelcomeCard>
    {/if}
    {#if puzzle}
      <WelcomeCard
        title={t('welcome.puzzle.title')}
        text={t(`puzzles.${puzzle.chapter}.blurb`)}
        action={levelName(puzzle)}
        tone="violet"
        onclick={() => openPuzzle(levelId(puzzle))}
      >
        <span class="piece"><Puzzle /></span>
      </WelcomeCard>
    {:else}
      <WelcomeCard
        title={t('welcome.code.title')}
        text={t('welcome.code.text')}
        action={t('welcome.code.action')}
        tone="violet"
        onclick={() => (app.dialog = 'game-code')}
      >
        <span class="ticket callout lead" translate="no">1X78-8FEG</span>
      </WelcomeCard>
    {/if}
  {:else}
    <!-- They keep the cards' places, so that nothing moves when the answer comes. -->
    <div class="card"><Loaded from={welcome} /></div>
    <div class="card"></div>
  {/if}
  <WelcomeCard
    title={t('welcome.together.title')}
    text={t('welcome.together.text')}
    action={t('welcome.together.action')}
    tone="flame"
    onclick={() => call('show', 'together')}
  >
    <span class="piece"><Cat /></span><span class="rival"><Rabbit /></span>
  </WelcomeCard>
</section>

<style>
  section {
    --column-width: 10.5rem;
    flex: 1;
    margin-block: 3rem var(--space-4);
  }
  .frost {
    color: var(--frost);
    font-size: var(--font-display);
  }
  .flame {
    color: var(--flame);
    font-size: var(--font-huge);
  }
  .twenty {
    display: grid;
    grid-template-columns: repeat(5, 1.5rem);
    gap: var(--space-1);
    padding-block: var(--space-2);
    font-size: var(--font-small);
    line-height: 1.5rem;
    text-align: center;
    rotate: 3deg;
  }
  b {
    border-radius: 0.4rem;
    background: var(--card);
  }
  .piece {
    font-size: var(--font-huge);
    rotate: -10deg;
  }
  .rival {
    font-size: var(--font-display);
    scale: -1 1;
  }
  .ticket {
    background: var(--card);
    letter-spacing: 0.05em;
    rotate: -3deg;
  }
  @container page (width < 45rem) {
    section {
      --column-width: max(10.5rem, 40%);
    }
  }
</style>
