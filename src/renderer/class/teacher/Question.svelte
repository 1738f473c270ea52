<!-- @component Asks about a pupil who may be another, one at a time. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { Overview } from '../../../shared/views/class-results'
  import { call } from '../../client.svelte'
  import { isolated } from '../words'
  import { labelOf } from './looks'
  import Strip from './Strip.svelte'

  const { pupils, hidesNames }: Pick<Overview, 'pupils' | 'hidesNames'> = $props()

  /** More would not fit, and the pupil's own dialog offers everyone. */
  const MOST_OFFERED = 4
  const inDoubt = $derived(pupils.filter(({ mayBe }) => mayBe.length > 0))
  const [pupil] = $derived(inDoubt)
</script>

{#if pupil}
  <Strip tone="gold">
    <p>
      {t('class.question', { name: isolated(labelOf(pupil, hidesNames)) })}
      {#if inDoubt.length > 1}<span class="note">
          {t('class.question.more', { count: inDoubt.length - 1 })}
        </span>{/if}
    </p>
    {#each pupils.filter(({ id }) => pupil.mayBe.includes(id)).slice(0, MOST_OFFERED) as other (other.id)}
      <button class="small" onclick={() => call('joinPupils', { pupil: pupil.id, into: other.id })}>
        {t('class.question.same', { name: isolated(labelOf(other, hidesNames)) })}
      </button>
    {/each}
    <button class="small" onclick={() => call('keepPupilApart', pupil.id)}>
      {t('class.question.other')}
    </button>
  </Strip>
{/if}
