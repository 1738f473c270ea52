<script lang="ts">
  import { t } from '../../shared/messages'
  import { choosersOf, MODE_FACTS } from '../../shared/modes'
  import type { ChooserId, Mode } from '../../shared/vocabulary'
  import { call } from '../client.svelte'
  import Menu from '../controls/Menu.svelte'

  interface Props {
    mode: Mode
    next: ChooserId
    /** That of the game in progress. */
    playing: ChooserId | undefined
  }
  const { mode, next, playing }: Props = $props()

  function choose(chooser: ChooserId): void {
    const { chooserSetting } = MODE_FACTS[mode]
    if (chooserSetting) void call('changeSettings', { [chooserSetting]: chooser })
  }
</script>

<div class="row note snug far" title={t('game.chooser.about')}>
  <Menu
    label={t('game.chooser')}
    options={choosersOf(mode)}
    nameOf={(chooser) => t(`chooser.${chooser}`)}
    value={next}
    onchoose={choose}
    class="quiet"
  />
  {#if playing && playing !== next}<span class="tag" data-tone="gold">{t('app.nextGame')}</span>{/if}
</div>
