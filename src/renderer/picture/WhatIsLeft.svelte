<!-- @component Says in words what the picture shows. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { sizeOf, type Spans } from '../../shared/spans'
  import { spansText } from '../words/numbers'

  const { possible, fitAll = null }: { possible: Spans | null; fitAll?: Spans | null } = $props()

  const MOST_SPANS = 3
</script>

{#if possible}
  {const count = $derived(sizeOf(possible))}
  <h2>
    {t('picture.numbersLeft', { count })}
    {#if fitAll?.length === 0}<span class="tag" data-tone="gold">{t('liar.caught')}</span>{/if}
  </h2>
  {#if fitAll?.length}
    <p class="note">
      <span class="shade">{t('liar.fitAll', { count: sizeOf(fitAll) })}</span>
      <span class="shade striped">{t('liar.fitAllButOne', { count: count - sizeOf(fitAll) })}</span>
    </p>
  {:else}
    <p class="note">{t('picture.possible', { numbers: spansText(possible, MOST_SPANS) })}</p>
  {/if}
{:else}
  <h2>{t('picture.guesses')}</h2>
{/if}

<style>
  h2,
  p {
    line-height: 1.2;
  }
  .shade {
    display: inline-block;
    margin-inline-end: var(--space-3);
  }
  .shade::before {
    display: inline-block;
    width: 1rem;
    height: 0.7rem;
    margin-inline-end: var(--space-2);
    border-radius: 0.25rem;
    background: var(--accent);
    content: '';
  }
  .striped::before {
    background: var(--stripes);
  }
</style>
