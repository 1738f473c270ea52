<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg'
  import PartyPopper from 'lucide-static/icons/party-popper.svg'
  import { t } from '../../shared/messages'
  import type { FalseReply, YouChooseView } from '../../shared/views/you-choose'
  import Confetti from '../coach/Confetti.svelte'
  import { truthOf } from './lines'
  import LessonLink from '../learn/LessonLink.svelte'
  import ReplyList from './ReplyList.svelte'

  interface Props {
    game: YouChooseView
    lie: FalseReply | null
    /** Whether to dare the player to lie next time. */
    dares: boolean
  }
  const { game, lie, dares }: Props = $props()
</script>

<section class="card" data-tone={lie ? 'violet' : 'gold'} aria-label={t('result.label')}>
  <div class="emblem">
    <Confetti celebrate />
    {#if lie}<Drama />{:else}<PartyPopper />{/if}
  </div>
  <h2>
    {lie
      ? t('youChoose.lie.title', { place: lie.index + 1 })
      : t(game.mayLie && !game.mended ? 'youChoose.honest.title' : 'youChoose.found.title')}
  </h2>
  <ReplyList
    turns={game.turns}
    stampOf={(_, index) => index === lie?.index && t('youChoose.mark.lie')}
    reveal
  />
  {#if lie}
    <p>{t('youChoose.lie.truth', { truth: truthOf(lie) })}</p>
    <LessonLink lesson="lie" />
  {:else if dares}
    <p>{t('youChoose.dare')}</p>
  {/if}
</section>

<style>
  .card {
    justify-items: center;
    gap: var(--space-3);
    padding-top: var(--space-2);
    background: linear-gradient(var(--tint), transparent 60%) border-box var(--card);
    text-align: center;
  }
  .emblem {
    position: relative;
    display: grid;
    place-content: center;
    width: min(100%, 13rem);
    height: 5.6rem;
    color: var(--ink);
    font-size: var(--font-display);
  }
  h2 {
    font-size: var(--font-heading);
    font-weight: 900;
    line-height: 1.15;
  }
</style>
