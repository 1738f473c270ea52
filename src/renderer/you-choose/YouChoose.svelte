<script lang="ts">
  import Brain from 'lucide-static/icons/brain.svg'
  import { t } from '../../shared/messages'
  import { YOU_CHOOSE_BOUND } from '../../shared/settings'
  import type { YouChooseView } from '../../shared/views/you-choose'
  import { app } from '../client.svelte'
  import Invitation from '../controls/Invitation.svelte'
  import Feedback from '../games/Feedback.svelte'
  import Clash from './Clash.svelte'
  import Found from './Found.svelte'
  import { guaranteeOf, youChooseLines } from './lines'
  import Options from './Options.svelte'
  import ReplyButtons from './ReplyButtons.svelte'
  import Search from './Search.svelte'

  const { game, offersLie }: { game: YouChooseView | null; offersLie: boolean } = $props()
  const id = $props.id()
  const { settings, player } = $derived(app.view)
  const dares = $derived(offersLie && !settings.youChooseMayLie)
</script>

<h1 class="visually-hidden">{t('screen.you-choose')}</h1>
<!-- What one player has typed is not left for the next. -->
{#key player.id}<Options {game} {offersLie} />{/key}
<Feedback
  lines={youChooseLines(game, settings[YOU_CHOOSE_BOUND[settings.youChooseRules]])}
  answer={game ? `${game.turns.length} ${game.stage.kind}` : ''}
/>

{#if game}
  {const { stage } = $derived(game)}
  <!-- Only words ever take the place of the reply buttons, so that one click too many presses nothing. -->
  <div class="replies stack">
    <div><ReplyButtons {game} /></div>
    {#if stage.kind !== 'asking'}
      <p class="lead centred" {id}>
        {stage.kind === 'clash' ? t('youChoose.clash.comfort') : guaranteeOf(game)}
      </p>
    {/if}
  </div>
  {#if stage.kind === 'asking'}
    <Search {game} question={stage.question} />
  {:else if stage.kind === 'clash'}
    {#key player.id}<Clash {game} clashing={stage.turns} describedBy={id} />{/key}
  {:else}
    <Found {game} lie={stage.lie} {dares} />
  {/if}
{:else}
  <Invitation fill icon={Brain} title={t('youChoose.intro.title')} text={t('youChoose.intro')}>
    {#if dares}<p class="note">{t('youChoose.dare')}</p>{/if}
  </Invitation>
{/if}

<style>
  .replies > * {
    grid-area: 1 / 1;
    align-self: center;
  }
</style>
