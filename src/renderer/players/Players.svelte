<script lang="ts">
  import Pencil from 'lucide-static/icons/pencil.svg'
  import { locale, t } from '../../shared/messages'
  import type { NameProblem, PlayerView } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import TextField from '../controls/TextField.svelte'
  import EditPlayer from './EditPlayer.svelte'
  import NameForm from './NameForm.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const MOST_WITHOUT_SEARCH = 8

  let isEditing = $state(false)
  let edited = $state.raw<PlayerView>()
  let outcome = $state.raw({ text: '', isProblem: false })
  let search = $state('')

  const collator = $derived(new Intl.Collator(locale(), { numeric: true }))
  const players = $derived(
    app.view.players.toSorted((one, other) => collator.compare(one.label, other.label)),
  )
  const hasSearch = $derived(players.length > MOST_WITHOUT_SEARCH)
  const listed = $derived(players.filter(({ label }) => !hasSearch || plain(label).includes(plain(search))))

  /** So that “zoe” finds Zoë. */
  function plain(name: string): string {
    return name.normalize('NFKD').replace(/\p{M}/gu, '').trim().toLowerCase()
  }

  const add = (name: string): Promise<NameProblem | null> => call('addPlayer', name)

  async function press(player: PlayerView): Promise<void> {
    if (isEditing) return void (edited = player)
    await call('switchPlayer', player.id)
    onclose()
  }

  function endEdit(text = '', isProblem = false): void {
    edited = undefined
    outcome = { text, isProblem }
  }
</script>

<Dialog title={t('players.title')} {onclose}>
  <!-- Turning to the list drops a name that was refused. -->
  {#key isEditing}
    <NameForm label={t('players.new')} action={t('players.add')} submit={add} ondone={onclose} />
  {/key}
  <div class="row spread ruled">
    <h3>{t(isEditing ? 'players.choose.edit' : 'players.choose.play')}</h3>
    <button class="quiet" onclick={() => (isEditing = !isEditing)}>
      {#if isEditing}{t('players.edit.done')}{:else}<Pencil />{t('players.edit')}{/if}
    </button>
  </div>
  {#if hasSearch}<TextField label={t('players.search')} bind:value={search} problem={null} first />{/if}
  <p
    aria-live="polite"
    class={['breakable', { problem: outcome.isProblem, 'visually-hidden': !outcome.text }]}
  >
    {outcome.text}
  </p>
  <ul class="plain-list stack snug">
    {#each listed as player (player.id)}
      {const isCurrent = $derived(player.id === app.view.player.id)}
      <li>
        <button
          class="stretch-first"
          aria-current={isCurrent}
          aria-label={isEditing ? t('players.edit.named', { name: player.label }) : undefined}
          data-first={isCurrent || undefined}
          onclick={() => press(player)}
        >
          <span><bdi>{player.label}</bdi></span>
          {#if isCurrent}<span class="tag" data-tone="accent" aria-hidden="true">
              {t('players.playing')}
            </span>{/if}
          {#if isEditing}<Pencil />{/if}
        </button>
      </li>
    {:else}
      <li class="note">{t('players.search.none')}</li>
    {/each}
  </ul>
</Dialog>

{#if edited}
  <EditPlayer player={edited} {players} ondone={endEdit} />
{/if}

<style>
  li button {
    width: 100%;
    text-align: start;
  }

  li button[aria-current='true'] {
    border-color: var(--accent);
  }

  .tag {
    flex: none;
  }
</style>
