<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg'
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import Target from 'lucide-static/icons/target.svg'
  import type { Component } from 'svelte'
  import { t } from '../../shared/messages'
  import { MODES } from '../../shared/vocabulary'
  import { call } from '../client.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import { SIDEBAR } from '../frame/screens'

  interface Props {
    onclose: () => void
  }
  const { onclose }: Props = $props()

  const GAMES = [...MODES, 'daily', 'you-choose', 'puzzles'] as const

  function openLearn(): void {
    onclose()
    void call('show', 'learn')
  }
</script>

{#snippet topic(Icon: Component, name: string, text: string)}
  <li>
    <span class="icon"><Icon /></span>
    <h3>{name}</h3>
    <p class="note">{text}</p>
  </li>
{/snippet}

<Dialog title={t('help.title')} wide {onclose}>
  <p>{t('help.intro')}</p>
  <ul class="plain-list columns">
    {#each GAMES as game (game)}
      {@render topic(SIDEBAR[game].icon, t(`screen.${game}`), t(`help.${game}`))}
    {/each}
    {@render topic(Lightbulb, t('help.coach'), t('help.coach.text'))}
    {@render topic(Drama, t('game.chooser'), t('game.chooser.about'))}
    {@render topic(Target, t('statistics.guesses.par'), t('help.par'))}
  </ul>
  <div class="row spread learn">
    <p>{t('help.learn')}</p>
    <button class="primary" onclick={openLearn}><GraduationCap />{t('help.openLearn')}</button>
  </div>
</Dialog>

<style>
  ul {
    gap: var(--space-4) var(--space-5);
    margin-block: var(--space-2);
  }
  li {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr);
    column-gap: var(--space-4);
  }
  .icon {
    display: grid;
    grid-row: span 2;
    place-content: center;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: var(--radius);
    background: var(--accent-tint);
    color: var(--accent);
    font-size: var(--font-large);
  }
  .learn {
    padding: var(--space-4) min(var(--space-4), 3vw);
    border-radius: var(--radius);
    background: var(--gold-tint);
  }
  .learn p {
    flex: 1 1 16rem;
    font-weight: 700;
  }
</style>
