<!-- @component Takes the name of a class. A new name makes a new class, and the others are one press away. -->
<script lang="ts">
  import { classTitleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { ClassLabel } from '../../../shared/views/class-results'
  import TextField from '../../controls/TextField.svelte'
  import { fetched } from '../../fetched.svelte'

  interface Props {
    name: string
    id: string | null
    /** The ID of a class not to offer. */
    except?: string
    first?: boolean
  }
  let { name = $bindable(), id = $bindable(), except, first = false }: Props = $props()

  const classes = fetched((send) => send('listClasses'))
  const offered = $derived((classes.current ?? []).filter((each) => each.id !== except))
  const isChosen = (each: ClassLabel): boolean =>
    (each.name ?? '') === name && (name !== '' || each.id === id)
</script>

<div>
  <TextField label={t('class.new.className')} bind:value={name} problem={null} {first} />
  {#if offered.length > (except ? 0 : 1)}
    <div class="row tight" role="group" aria-label={t('class.classes')}>
      {#each offered as other (other.id)}
        <button
          type="button"
          class="quiet"
          aria-pressed={isChosen(other)}
          onclick={() => ([name, id] = [other.name ?? '', other.id])}
        >
          <bdi>{classTitleOf(other)}</bdi>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .row {
    max-height: 4.7rem;
    padding: var(--space-2);
    overflow-y: auto;
  }
  button.quiet {
    border-color: var(--line);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-tint);
    color: var(--accent);
  }
</style>
