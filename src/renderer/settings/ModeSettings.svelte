<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import { MODE_FACTS } from '../../shared/modes'
  import type { Mode } from '../../shared/vocabulary'
  import { app } from '../client.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import ChooserMenu from '../controls/ChooserMenu.svelte'
  import { SIDEBAR } from '../frame/screens'

  interface Props {
    mode: Mode
    /** Switches that only this mode has. */
    children?: Snippet
  }
  const { mode, children }: Props = $props()
  const id = $props.id()
  const { boundSetting, chooserSetting, possibleSetting } = $derived(MODE_FACTS[mode])
  const Icon = $derived(SIDEBAR[mode].icon)
</script>

<section class="stack" aria-labelledby={id}>
  <h3 {id}><Icon /> {t(`screen.${mode}`)}</h3>
  {#if boundSetting}<div class="row"><BoundMenu setting={boundSetting} /></div>{/if}
  {#if chooserSetting}<ChooserMenu {mode} next={app.view.settings[chooserSetting]} />{/if}
  <div>
    {@render children?.()}
    <Checkbox setting={possibleSetting} label={t('picture.show')} />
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
