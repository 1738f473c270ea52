<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'
</script>

<button class="quiet" onclick={() => call('showSets')}><ArrowLeft /> {t('class.back')}</button>

<style>
  button {
    width: fit-content;
    margin-inline-start: -0.5rem;
  }
</style>
