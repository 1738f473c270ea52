<script lang="ts">
  import type { Review } from '../../shared/views/coach'
  import { sumOf } from '../words/review'

  interface Props {
    review: Review
    hinted: boolean
  }
  const { review, hinted }: Props = $props()
</script>

<div class="row spread">
  <p class="row terms" id="review-sum">
    {#each sumOf(review) as { sign, figure, label } (label)}
      <span class="signed">
        <span hidden={!sign}>{` ${sign}`}</span>
        <span class="term"><b>{figure}</b> <span class="note">{label}</span></span>
      </span>
    {/each}
  </p>
  <p class="row terms scores">
    {#if review.measure === 'average'}
      <span class="term"><b>{review.par}</b> <span class="note">par</span></span>
    {/if}
    <span class="term">
      <b class="skill">{review.skill ?? '–'}</b>
      <span class="note">
        {hinted ? 'skill (hinted)' : 'skill'}
      </span>
    </span>
  </p>
</div>

<style>
  .terms {
    column-gap: 10px;
  }
  .scores {
    column-gap: var(--gap);
    margin-inline-start: auto;
    padding-inline-start: var(--gap);
    border-inline-start: 1px solid var(--line);
  }
  .signed {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .term {
    display: grid;
  }
  b {
    font-size: 1.6rem;
    line-height: 1.15;
  }
  .skill {
    color: var(--accent);
  }
</style>
