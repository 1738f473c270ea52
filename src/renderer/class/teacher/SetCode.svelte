<script lang="ts">
  import Play from 'lucide-static/icons/play.svg'
  import { t } from '../../../shared/messages'
  import CopyButton from '../../controls/CopyButton.svelte'
  import StartRound from '../round/StartRound.svelte'

  interface Props {
    code: string
  }
  const { code }: Props = $props()
  let isLending = $state(false)
</script>

<div class="stack">
  <p class="lead">{t('class.code.how')}</p>
  <p id="set-code" dir="ltr" style:--characters={code.length}>{code}</p>
  <div class="row centred">
    <CopyButton label={t('class.code.copy')} text={code} />
    <button class="small" onclick={() => (isLending = true)}>
      <Play />
      {t('class.code.here')}
    </button>
  </div>
</div>

{#if isLending}<StartRound {code} onclose={() => (isLending = false)} />{/if}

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
