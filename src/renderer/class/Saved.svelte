<script lang="ts">
  import type { TransferResult } from '../../shared/views/data'
  import { isProblem, transferLines } from '../words/transfers'

  interface Props {
    result: TransferResult | null
  }
  const { result }: Props = $props()
</script>

<p class={result && isProblem(result) ? 'problem' : 'note'} aria-live="polite">
  {result ? transferLines(result).join(' ') : ''}
</p>
