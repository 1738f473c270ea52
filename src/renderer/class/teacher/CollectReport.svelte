<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import X from 'lucide-static/icons/x.svg'
  import { t } from '../../../shared/messages'
  import type { CollectResult } from '../../../shared/views/collecting'
  import { reportOf } from './report-lines'
  import Strip from './Strip.svelte'

  interface Props {
    result: CollectResult
    hidesNames: boolean
    oncollect: (text: string) => void
    ondismiss: () => void
  }
  const { result, hidesNames, oncollect, ondismiss }: Props = $props()
  const otherText = $derived('otherText' in result ? result.otherText : '')
</script>

<Strip>
  <ul class="plain-list">
    {#each reportOf(result, hidesNames) as { text, isProblem } (text)}
      <li class="inline" data-tone={isProblem ? 'flame' : 'accent'}>
        {#if isProblem}<TriangleAlert />{:else}<Check />{/if}
        {text}
      </li>
    {/each}
  </ul>
  {#if otherText}<button class="small" onclick={() => oncollect(otherText)}>
      {t('class.collect.others')}
    </button>{/if}
  <button class="quiet" aria-label={t('class.report.dismiss')} onclick={ondismiss}><X /></button>
</Strip>

<style>
  li {
    --icon-color: var(--ink);
    padding-block: var(--space-1);
  }
</style>
