<script lang="ts">
  import { t } from '../../shared/messages'
  import { MODES } from '../../shared/vocabulary'
  import Dialog from '../controls/Dialog.svelte'

  interface Props {
    onclose: () => void
  }
  const { onclose }: Props = $props()

  const GAMES = [...MODES, 'daily', 'you-choose'] as const
</script>

<Dialog title={t('help.title')} wide {onclose}>
  <p>{t('help.intro')}</p>
  <dl>
    {#each GAMES as game (game)}
      <dt>{t(`screen.${game}`)}</dt>
      <dd>{t(`help.${game}`)}</dd>
    {/each}
    <dt>{t('help.coach')}</dt>
    <dd>{t('help.coach.text')}</dd>
  </dl>
  <p>{t('help.learn')}</p>
</Dialog>
