<script lang="ts">
  import Play from 'lucide-static/icons/play.svg'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import CopyButton from '../../controls/CopyButton.svelte'

  interface Props {
    code: string
  }
  const { code }: Props = $props()
</script>

<div class="stack">
  <p class="lead">{t('class.code.how')}</p>
  <p id="set-code" dir="ltr" style:--characters={code.length}>{code}</p>
  <div class="row centred">
    <CopyButton label={t('class.code.copy')} text={code} />
    <button class="small" onclick={() => call('show', { screen: 'class', page: { kind: 'join', code } })}>
      <Play />
      {t('class.code.here')}
    </button>
  </div>
</div>

<style>
  .stack {
    container-type: inline-size;
    padding-block: var(--space-5);
    text-align: center;
  }
  #set-code {
    color: var(--accent);
    /* As large as fits on one line, were nearly every character a wide one. */
    font-size: calc(125cqi / var(--characters));
    font-weight: 900;
    user-select: all;
  }
</style>
