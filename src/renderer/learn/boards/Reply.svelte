<script lang="ts">
  import type { Turn } from '../../../shared/vocabulary'
  import { replyText } from '../words'

  const { turn }: { turn: Turn | undefined } = $props()
</script>

<!-- The remark under the board says this aloud. -->
<p class="headline" aria-hidden="true">{turn ? replyText(turn) : ''}</p>

<style>
  p {
    min-height: 1.2em;
    color: var(--red);
    font-size: min(var(--figure, var(--font-display)), 8cqw);
    text-align: center;
  }
</style>
