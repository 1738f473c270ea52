<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Frame } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'

  interface Props {
    frame: Frame
    children: Snippet
  }
  const { frame, children }: Props = $props()
  const COLUMNS = [
    ['low', 'low'],
    ['high', 'high'],
    ['mid', 'mid'],
    ['card', 'cards[mid]'],
  ] as const
</script>

<div class="card">
  <h2>{t('learn.stepper.trace')}</h2>
  <table aria-label={t('learn.stepper.trace')} dir="ltr">
    <thead>
      <tr>
        {#each COLUMNS as [column, name] (column)}<th scope="col" class="number">
            <code>{name}</code>
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each frame.trace as pass, index (index)}
        <tr>
          {#each COLUMNS as [column] (column)}<td class="number">{formatNumber(pass[column])}</td>{/each}
        </tr>
      {:else}
        <tr>
          {#each COLUMNS as [column] (column)}<td class="number">…</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p>
    {#if frame.ending}
      <span class="tag" data-tone={frame.ending === 'found' ? 'accent' : 'flame'}>
        {t(`learn.stepper.${frame.ending}`)}
      </span>
    {/if}
  </p>
  {@render children()}
</div>

<style>
  .card {
    display: flex;
    flex: 1 1 17rem;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.7rem;
  }
  td {
    padding-block: 0.1rem;
    font-weight: 700;
  }
  p {
    flex: 1;
    text-align: end;
  }
</style>
