<!-- @component Shows what was fetched, or that it is on its way, or that it failed. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import type { Fetched } from '../fetched.svelte'

  interface Props {
    from: Fetched<Answer>
    /** What to say meanwhile, where the wait can be long enough to notice. */
    waiting?: string
    /** Left out where the answer is drawn elsewhere, bit by bit. */
    children?: Snippet<[Answer]>
  }
  const { from, waiting, children }: Props = $props()
</script>

{#if from.hasFailed}
  <div class="row">
    <p class="problem" role="alert">{t('failure.loading')}</p>
    <button class="small" onclick={from.again}>{t('failure.tryAgain')}</button>
  </div>
{:else if from.current !== undefined}
  {@render children?.(from.current)}
{:else if waiting}
  <p class="note waiting">{waiting}</p>
{/if}
