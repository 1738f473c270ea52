<!-- @component “Done, next pupil”, for a pupil who is in one of a set's lessons or puzzles. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { PageOf } from '../../../shared/route'
  import { fetched } from '../../fetched.svelte'
  import { Sender } from './sender.svelte'

  interface Props {
    /** The page that the pupil left. Without one, it is their latest run's. */
    page: PageOf<'class'> | undefined
  }
  const { page }: Props = $props()

  const runs = fetched((send) => send('listRuns'))
  const run = $derived(runs.current?.find(({ id }) => !page || ('id' in page && page.id === id)))
  const sender = $derived(run && new Sender(() => run))
</script>

{#if sender}
  <button class="quiet" onclick={sender.leave}>{t('class.run.leave')}</button>
  {#if sender.news}<p class="problem" role="alert">{sender.news.text}</p>{/if}
{/if}

<style>
  p {
    flex-basis: 100%;
    text-align: center;
  }
</style>
