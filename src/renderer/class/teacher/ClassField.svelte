<!-- @component Takes the name of a class. A new name makes a new class, and the others are one press away. -->
<script lang="ts">
  import { classTitleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import TextField from '../../controls/TextField.svelte'
  import { fetched } from '../../fetched.svelte'

  interface Props {
    name: string
    id: string | null
    first?: boolean
  }
  let { name = $bindable(), id = $bindable(), first = false }: Props = $props()

  const classes = fetched((send) => send('listClasses'))
  const others = $derived(
    (classes.current ?? []).filter((each) => (each.name ?? '') !== name || (each.name === null && each.id !== id)),
  )
</script>

<div>
  <TextField label={t('class.new.className')} bind:value={name} problem={null} {first} />
  {#if others.length > 0}
    <div class="row" role="group" aria-label={t('class.classes')}>
      {#each others as other (other.id)}
        <button type="button" class="link" onclick={() => ([name, id] = [other.name ?? '', other.id])}>
          <bdi>{classTitleOf(other)}</bdi>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .row {
    gap: 0 0.9rem;
    max-height: 3.4rem;
    padding-inline: 0.3rem;
    overflow-y: auto;
  }
</style>
