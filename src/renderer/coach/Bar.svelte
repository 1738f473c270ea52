<script lang="ts">
  import type { Span } from '../../shared/vocabulary'

  interface Props {
    scale: Span
    spans: readonly Span[]
    marks: number[]
  }
  const { scale, spans, marks }: Props = $props()

  const size = $derived(scale[1] - scale[0] + 1)
  const percent = (numbers: number): string => `${(100 * numbers) / size}%`
</script>

<div aria-hidden="true">
  {#each spans as [from, to], index (index)}
    <span class="possible" style:left={percent(from - scale[0])} style:width={percent(to - from + 1)}></span>
  {/each}
  {#each marks.filter((mark) => mark >= scale[0] && mark <= scale[1]) as mark, index (index)}
    <span class="mark" style:left={percent(mark - scale[0] + 0.5)}></span>
  {/each}
</div>

<style>
  div {
    position: relative;
    height: 14px;
    border-radius: 7px;
    background: var(--sunken);
  }
  span {
    position: absolute;
  }
  .possible {
    min-width: 4px;
    height: 100%;
    border-radius: 7px;
    background: var(--accent);
  }
  .mark {
    top: -4px;
    width: 3px;
    height: 22px;
    border-radius: 2px;
    background: var(--text);
    translate: -50%;
  }
  @media (forced-colors: active) {
    div {
      outline: 1px solid GrayText;
    }
    .possible {
      background: Highlight;
    }
    .mark {
      background: CanvasText;
    }
  }
</style>
