<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg'
  import PartyPopper from 'lucide-static/icons/party-popper.svg'
  import { t } from '../../shared/messages'
  import type { FalseReply, YouChooseView } from '../../shared/views/you-choose'
  import ResultPanel from '../controls/ResultPanel.svelte'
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

  const heading = $derived(
    lie
      ? t('youChoose.lie.title', { place: lie.index + 1 })
      : t(game.mayLie && !game.corrected ? 'youChoose.honest.title' : 'youChoose.found.title'),
  )
</script>

<ResultPanel {heading} won tone={lie ? 'violet' : 'gold'} large aria-label={t('result.label')}>
  {#snippet emblem()}{#if lie}<Drama />{:else}<PartyPopper />{/if}{/snippet}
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
</ResultPanel>
