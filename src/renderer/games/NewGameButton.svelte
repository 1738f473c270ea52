<script lang="ts">
  import { call } from '../client.svelte'
  import { takeFocus } from '../focus'

  interface Props {
    label?: string
    /** Whether it is the next thing to press, and so takes the focus. */
    isNext?: boolean
    /** Whether a result is showing, which a doubled press must not skip. */
    followsResult?: boolean
    primary?: boolean
  }
  const {
    label = 'New Game',
    followsResult = false,
    isNext = followsResult,
    primary = false,
  }: Props = $props()
</script>

<button
  type="button"
  class={{ primary }}
  data-once
  data-next-game={followsResult || undefined}
  onclick={() => call('newGame')}
  {@attach takeFocus(isNext)}
>
  {label}
</button>
