<script lang="ts">
  import type { TransferResult } from '../../shared/views/data'
  import { transferLines } from '../words/transfers'

  interface Props {
    result: TransferResult | null
  }
  const { result }: Props = $props()
</script>

<p class={result?.kind === 'refused' ? 'problem' : 'note'} aria-live="polite">
  {result ? transferLines(result).join(' ') : ''}
</p>
