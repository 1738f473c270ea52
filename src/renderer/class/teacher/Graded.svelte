<!-- @component Shows results that may have to be graded first. Those on screen stay until the new ones are whole. -->
<script lang="ts" generics="Results extends Overview">
  import type { Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import type { GradingProgress, Overview } from '../../../shared/views/class-results'
  import type { Send } from '../../client.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'

  interface Props {
    ask: (send: Send) => Promise<Results | GradingProgress | null>
    children: Snippet<[Results]>
  }
  const { ask, children }: Props = $props()

  let progress = $state.raw<GradingProgress | null>(null)
  let asks = 0
  const results = fetched(askUntilGraded, { live: true })

  async function askUntilGraded(send: Send): Promise<Results | null> {
    const own = ++asks
    let answer = await ask(send)
    while (own === asks && answer && 'graded' in answer) {
      progress = answer
      answer = await ask(send)
    }
    if (own !== asks) return null
    progress = null
    return answer as Results | null
  }
</script>

<Loaded from={results}>
  {#if results.current}{@render children(results.current)}{/if}
</Loaded>
{#if progress}
  <label class="row">
    <b>{t('class.collect.grading', progress)}</b>
    <progress value={progress.graded} max={progress.total}></progress>
  </label>
{/if}

<style>
  progress {
    flex: 1;
  }
</style>
