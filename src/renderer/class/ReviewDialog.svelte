<script lang="ts">
  import type { Result } from '../../shared/contract'
  import { t } from '../../shared/messages'
  import type { Send } from '../client.svelte'
  import Review from '../coach/Review.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Stars from '../controls/Stars.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { adviceOf, headlineOf } from '../words/review'
  import { isolated } from './words'

  interface Props {
    ask: (send: Send) => Promise<Result<'classReview'>>
    index: number
    name: string
    /** Whether the pupil is the one who reads it. */
    isOwn?: boolean
    onclose: () => void
  }
  const { ask, index, name, isOwn = false, onclose }: Props = $props()
  const answer = fetched((send) => ask(send))
</script>

<Dialog title={t('class.review.title', { name: isolated(name), number: index + 1 })} {onclose} wide>
  <Loaded from={answer} waiting={t('result.waiting')}>
    {#snippet children(result)}
      {#if result?.review}
        {const game = $derived(result.game)}
        {const review = $derived(result.review)}
        <div class="row">
          <h3 class="lead">{headlineOf(review)}</h3>
          {#if review.stars > 0}<Stars count={review.stars} />{/if}
          {#if game.hinted}<span class="tag">{t('game.hinted')}</span>{/if}
          {#if game.secret !== null}<p class="note">
              {t('class.review.secret', { secret: game.secret })}
            </p>{/if}
        </div>
        {#if isOwn}
          <p>{adviceOf(review)}</p>
        {:else}
          <p class="note">{t('class.review.coach', { name: isolated(name) })}</p>
        {/if}
        <Review {game} {review} />
      {:else}
        <p>{t('result.noGuess')}</p>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>
