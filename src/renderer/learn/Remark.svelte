<script lang="ts">
  import CircleCheck from 'lucide-static/icons/circle-check.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import type { Feedback } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import SpokenSpace from '../controls/SpokenSpace.svelte'
  import { lineText } from './code/listings'
  import { learn } from './state.svelte'
  import { replyText, wordsOf } from './words'

  const { feedback }: { feedback: Feedback | undefined } = $props()
  const TONES = { right: 'accent', wrong: 'gold', invalid: 'gold', plain: 'plain' }

  /** In a small window the verdict on a move may be below the board. An instruction does not scroll the board away. */
  function reveal(remark: HTMLElement): void {
    if (feedback?.turn || feedback?.tone !== 'plain') remark.scrollIntoView({ block: 'nearest' })
  }
</script>

<div id="feedback" role="status">
  {#if feedback && feedback.says.length > 0}
    {const { tone, turn, grade, code, says } = $derived(feedback)}
    {#key feedback}
      <p class={['callout inline', tone]} data-tone={TONES[tone]} {@attach reveal}>
        {#if tone === 'right'}<CircleCheck />{:else if tone !== 'plain'}<Lightbulb />{/if}
        <span>
          {#if turn}<span class="visually-hidden">{replyText(turn)}</span><SpokenSpace />{/if}
          {#if grade}<b>{t(`grade.${grade}`)}.</b>
          {:else if (tone === 'right' || tone === 'wrong') && !turn}<b>{t(`learn.${tone}`)}</b>{/if}
          {says.map(wordsOf).join(' ')}
          {#if code}<code dir="ltr">{lineText(code, learn.language)}</code>{/if}
        </span>
      </p>
    {/key}
  {/if}
</div>

<style>
  p {
    --icon-color: var(--ink);
    gap: var(--space-3);
    font-weight: 600;
  }
  p:not(.plain) {
    animation: arrive var(--brief) ease-out;
  }
  code {
    display: inline-block;
    font-weight: 700;
  }
  b {
    color: var(--ink);
  }
  @keyframes arrive {
    from {
      translate: 0 0.4rem;
    }
  }
</style>
