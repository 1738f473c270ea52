<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
</script>

<button class="small" onclick={() => call('show', 'class')}><ArrowLeft /> {t('class.run.back')}</button>

<style>
  button {
    align-self: center;
    margin-block: -1.2rem -0.5rem;
    border-color: transparent;
    border-start-start-radius: 0;
    border-start-end-radius: 0;
    background: var(--accent-tint);
    color: var(--accent);
  }
</style>
