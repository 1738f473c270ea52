<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayerView } from '../../shared/views/data'
  import Dialog from '../controls/Dialog.svelte'
  import Menu from '../controls/Menu.svelte'

  interface Props {
    from: string
    others: PlayerView[]
    /** Null cancels. */
    onanswer: (into: PlayerView | null) => void
  }
  const { from, others, onanswer }: Props = $props()

  /** Nobody is chosen beforehand, since a merge cannot be undone. */
  let chosen = $state('')
  const options = $derived(['', ...others.map(({ id }) => id)])
  const nameOf = (id: string): string =>
    others.find((each) => each.id === id)?.label ?? t('players.merge.choose')
  const into = $derived(others.find((player) => player.id === chosen))
</script>

<Dialog title={t('players.merge.title', { name: from })} onclose={() => onanswer(null)}>
  <Menu label={t('players.merge.into')} {options} {nameOf} bind:value={chosen} stacked data-first />
  <p aria-live="polite">{into && t('players.merge.text', { from, into: into.label })}</p>
  {#snippet buttons()}
    <button onclick={() => onanswer(null)}>{t('app.cancel')}</button>
    <button class="primary" disabled={!into} onclick={() => onanswer(into ?? null)}>
      {t('players.merge.action')}
    </button>
  {/snippet}
</Dialog>
