<script lang="ts">
  import MessageSquareText from 'lucide-static/icons/message-square-text.svg'
  import Presentation from 'lucide-static/icons/presentation.svg'
  import ScanEye from 'lucide-static/icons/scan-eye.svg'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'

  const STEPS = [
    { step: 'set', Icon: Presentation, tone: 'violet' },
    { step: 'play', Icon: MessageSquareText, tone: 'gold' },
    { step: 'collect', Icon: ScanEye, tone: 'accent' },
  ] as const
</script>

<ol class="plain-list columns">
  {#each STEPS as { step, Icon, tone }, index (step)}
    <li class="card" data-tone={tone}>
      <div class="callout row loose centred headline" aria-hidden="true">
        {formatNumber(index + 1)}
        <Icon />
      </div>
      <b>{t(`class.step.${step}`)}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    --column-width: 13rem;
  }
  div {
    --icon-line: 1.7;
    padding-block: 2.6rem;
    color: var(--ink);
    font-size: var(--font-huge);
  }
</style>
