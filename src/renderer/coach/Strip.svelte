<script lang="ts">
  import type { Span, Turn } from '../../shared/vocabulary'
  import { whole } from '../words/numbers'
  import Bar from './Bar.svelte'

  interface Props {
    bound: number
    possible: readonly Span[]
    turns: Turn[]
  }
  const { bound, possible, turns }: Props = $props()
</script>

<div class="note" aria-hidden="true">
  1
  <Bar scale={[1, bound]} spans={possible} marks={turns.map(({ guess }) => guess)} />
  {whole(bound)}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 8px;
    align-items: center;
    padding-block: 10px;
  }
</style>
