<script lang="ts">
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'
  import Review from '../coach/Review.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Stars from '../controls/Stars.svelte'
  import { headlineOf } from '../words/review'
  import { isolated } from './words'

  interface Props {
    row: string
    index: number
    name: string
    onclose: () => void
  }
  const { row, index, name, onclose }: Props = $props()
</script>

<Dialog title={t('class.review.title', { name: isolated(name), number: index + 1 })} {onclose} wide>
  {#await call('classReview', { row, index }) then result}
    {#if result?.review}
      {const { game, review } = result}
      <div class="row">
        <h3 class="lead">{headlineOf(review)}</h3>
        {#if review.stars > 0}<Stars count={review.stars} />{/if}
        {#if game.hinted}<span class="tag">{t('game.hinted')}</span>{/if}
        {#if game.secret !== null}<p class="note">{t('class.review.secret', { secret: game.secret })}</p>{/if}
      </div>
      <p class="note">{t('class.review.coach', { name: isolated(name) })}</p>
      <Review {game} {review} />
    {:else}
      <p>{t('result.noGuess')}</p>
    {/if}
  {:catch}
    <p class="problem">{t('result.failed')}</p>
  {/await}
</Dialog>
