<script lang="ts">
  import Flame from 'lucide-static/icons/flame.svg'
  import Snowflake from 'lucide-static/icons/snowflake.svg'
  import { t } from '../../shared/messages'
  import { app, call } from '../client.svelte'
  import NextLesson from '../learn/NextLesson.svelte'
  import WayIn from './WayIn.svelte'
</script>

<section aria-label={t('game.next')}>
  <NextLesson />
  <WayIn
    title={t('welcome.daily.title')}
    text={t('welcome.daily.text')}
    action={t('welcome.daily.action')}
    tone="gold"
    onclick={() => call('show', 'daily')}
  >
    <span class="frost"><Snowflake /></span><span class="flame"><Flame /></span>
  </WayIn>
  <WayIn
    title={t('welcome.code.title')}
    text={t('welcome.code.text')}
    action={t('welcome.code.action')}
    tone="violet"
    onclick={() => (app.dialog = 'game-code')}
  >
    <span class="ticket" translate="no">1X78-8FEG</span>
  </WayIn>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: var(--gap);
    margin-block: 3rem 0.8rem;
  }
  .frost {
    color: var(--frost);
    font-size: 2.4rem;
  }
  .flame {
    color: var(--flame);
    font-size: 3.6rem;
  }
  .ticket {
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--card);
    font-size: 1.45rem;
    font-weight: 900;
    letter-spacing: 0.05em;
    rotate: -3deg;
  }
</style>
