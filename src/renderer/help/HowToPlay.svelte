<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import Target from 'lucide-static/icons/target.svg'
  import type { Component } from 'svelte'
  import { t } from '../../shared/messages'
  import { SCREENS } from '../../shared/vocabulary'
  import Dialog from '../controls/Dialog.svelte'
  import { SIDEBAR } from '../frame/screens'

  interface Props {
    onclose: () => void
  }
  const { onclose }: Props = $props()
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
    <!-- A screen with no help message does not compile. -->
    {#each SCREENS as screen (screen)}
      {@render topic(SIDEBAR[screen].icon, t(`screen.${screen}`), t(`help.${screen}`))}
    {/each}
    {@render topic(Lightbulb, t('help.coach'), t('help.coach.text'))}
    {@render topic(Drama, t('game.chooser'), t('game.chooser.about'))}
    {@render topic(Target, t('statistics.guesses.par'), t('help.par'))}
  </ul>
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
</style>
