<script lang="ts">
  import Flag from 'lucide-static/icons/flag.svg'
  import { t } from '../../shared/messages'
  import type { GameView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import Confirm from '../controls/Confirm.svelte'

  interface Props {
    game: GameView
    /** Each new one asks the question too. */
    requests: number
  }
  const { game, requests }: Props = $props()
  /** The question is about one game, and goes if another takes its place. */
  let askedAbout = $state<string>()

  let seen: number | undefined
  $effect(() => {
    if (requests > (seen ?? requests)) askedAbout = game.id
    seen = requests
  })

  function press(): void {
    if (game.asksBeforeGivingUp) askedAbout = game.id
    else answer(true)
  }

  function answer(isSure: boolean): void {
    askedAbout = undefined
    if (isSure) void call('giveUp', game.id)
  }
</script>

<button class="quiet" onclick={press}><Flag />{t('game.giveUp')}</button>
{#if askedAbout === game.id}
  <Confirm
    title={t('game.giveUp.title')}
    text={t('game.giveUp.text')}
    action={t('game.giveUp')}
    onanswer={answer}
  />
{/if}
