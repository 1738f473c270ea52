<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'

  interface Props {
    onleave?: () => void
  }
  const { onleave }: Props = $props()

  function leave(): void {
    onleave?.()
    void call('showSets')
  }
</script>

<button class="quiet" onclick={leave}><ArrowLeft /> {t('class.back')}</button>

<style>
  button {
    width: fit-content;
    margin-inline-start: -0.5rem;
  }
</style>
