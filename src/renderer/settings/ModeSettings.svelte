<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import { choosersOf, MODE_FACTS } from '../../shared/modes'
  import type { Mode } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import { SIDEBAR } from '../frame/screens'

  interface Props {
    mode: Mode
    /** Switches that only this mode has. */
    children?: Snippet
  }
  const { mode, children }: Props = $props()
  const id = $props.id()
  const { boundSetting, chooserSetting, possibleSetting } = $derived(MODE_FACTS[mode])
  const unfairChoosers = $derived(choosersOf(mode).filter((chooser) => chooser !== 'fair'))
  const Icon = $derived(SIDEBAR[mode].icon)
</script>

<section class="stack" aria-labelledby={id}>
  <h3 {id}><Icon /> {t(`screen.${mode}`)}</h3>
  {#if boundSetting}<div class="row"><BoundMenu setting={boundSetting} /></div>{/if}
  <div>
    {@render children?.()}
    <Checkbox setting={possibleSetting} label={t('picture.show')} />
    {#each unfairChoosers as chooser (chooser)}
      <label class="checkbox">
        <input
          type="checkbox"
          checked={chooserSetting !== null && app.view.settings[chooserSetting] === chooser}
          onchange={({ currentTarget }) =>
            call('setChooser', { mode, chooser: currentTarget.checked ? chooser : 'fair' })}
        />
        {t(`settings.chooser.${chooser}`)}
      </label>
    {/each}
  </div>
</section>

<style>
  section {
    align-content: start;
    gap: 0.4rem;
    padding: 0.7rem min(1rem, 3vw);
    border-radius: var(--radius);
    background: var(--page);
  }
  h3 :global(svg) {
    color: var(--accent);
  }
</style>
