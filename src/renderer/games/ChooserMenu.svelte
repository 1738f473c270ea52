<script lang="ts">
  import { t } from '../../shared/messages'
  import { choosersOf, MODE_FACTS } from '../../shared/modes'
  import type { ChooserId, Mode } from '../../shared/vocabulary'
  import { call } from '../client.svelte'

  interface Props {
    mode: Mode
    next: ChooserId
    /** That of the game in progress. */
    playing: ChooserId | undefined
  }
  const { mode, next, playing }: Props = $props()
  const id = $props.id()
  const choosers = $derived(choosersOf(mode))

  function choose(index: number): void {
    const { chooserSetting } = MODE_FACTS[mode]
    if (chooserSetting) void call('changeSettings', { [chooserSetting]: choosers[index] ?? next })
  }
</script>

<div class="row note" title={t('game.chooser.about')}>
  <label for={id}>{t('game.chooser')}</label>
  <select
    {id}
    class="quiet"
    value={next}
    onchange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
  >
    {#each choosers as chooser (chooser)}
      <option value={chooser}>{t(`chooser.${chooser}`)}</option>
    {/each}
  </select>
  {#if playing && playing !== next}<span class="tag" data-tone="gold">{t('app.nextGame')}</span>{/if}
</div>

<style>
  div {
    gap: var(--space-2);
    margin-inline-start: auto;
  }
  select {
    field-sizing: content;
  }
</style>
