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

<ol class="plain-list">
  {#each STEPS as { step, Icon, tone }, index (step)}
    <li class="card" data-tone={tone}>
      <div aria-hidden="true">{formatNumber(index + 1)} <Icon /></div>
      <b>{t(`class.step.${step}`)}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: var(--space-4);
  }
  div {
    --icon-line: 1.7;
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: center;
    padding-block: 2.6rem;
    border-radius: var(--radius);
    background: var(--tint);
    color: var(--ink);
    font-size: var(--font-huge);
    font-weight: 900;
  }
</style>
