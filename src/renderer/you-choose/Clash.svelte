<script lang="ts">
  import { t } from '../../shared/messages'
  import type { FalseReply, YouChooseView } from '../../shared/views/you-choose'
  import type { Turn } from '../../shared/vocabulary'
  import { call, typed } from '../client.svelte'
  import TextField from '../controls/TextField.svelte'
  import { takeFocus } from '../focus'
  import { wholeNumberRequest } from '../words/numbers'
  import { quoted, truthOf } from './lines'
  import ReplyList from './ReplyList.svelte'

  interface Props {
    game: YouChooseView
    clashing: Turn[]
    /** The ID of the words that ask for the number. */
    describedBy: string
  }
  const { game, clashing, describedBy }: Props = $props()
  const id = $props.id()

  let number = $state('')
  /** Undefined until the number is told, and null if it was refused. */
  let slip = $state.raw<FalseReply | null>()

  async function findSlip(): Promise<void> {
    slip = await call('findFalseReply', typed(number))
  }

  // The field has the focus, and no number has a U in it.
  function undoByKey(event: KeyboardEvent): void {
    if (event.key.toLowerCase() !== 'u' && event.code !== 'KeyU') return
    event.preventDefault()
    if (!event.repeat) void call('undoReply')
  }

  function stampOf({ guess, reply }: Turn, index: number): string | false {
    if (slip) return index === slip.index && t('youChoose.mark.slip')
    return clashing.some((turn) => turn.guess === guess && turn.reply === reply) && t('youChoose.mark.clash')
  }
</script>

<section class="card centred" data-tone="flame" aria-label={t('youChoose.replies')}>
  <form onsubmit={findSlip} oninput={() => (slip = undefined)}>
    <TextField
      label={t('youChoose.clash.number')}
      problem={slip === null ? wholeNumberRequest([1, game.bound]) : null}
      inputmode="numeric"
      aria-describedby={describedBy}
      bind:value={number}
      onkeydown={undoByKey}
      {@attach takeFocus(true)}
    >
      <button class={{ primary: !slip }}>{t('youChoose.clash.find')}</button>
    </TextField>
  </form>
  <ReplyList turns={game.turns} {stampOf} />
  {#if slip}
    {const { index, truth } = $derived(slip)}
    <p id="{id}-slip" class="lead">
      {t('youChoose.clash.slip', { place: index + 1, said: quoted(slip) })}
      {#if game.mayLie && truth === 'correct'}{t('youChoose.mayLie.rule')}{/if}
    </p>
    <button
      class="primary large"
      aria-describedby="{id}-slip"
      onclick={() => call('correctReply', { index, reply: truth })}
      {@attach takeFocus(true)}
    >
      {t('youChoose.clash.fix', { truth: truthOf(slip) })}
    </button>
  {/if}
</section>

<style>
  form {
    width: min(100%, 22rem);
    text-align: start;
  }
</style>
