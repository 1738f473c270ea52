<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import Target from 'lucide-static/icons/target.svg'
  import type { Component } from 'svelte'
  import { t } from '../../shared/messages'
  import { SCREENS } from '../../shared/vocabulary'
  import Badge from '../controls/Badge.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Topic from '../controls/Topic.svelte'
  import { SIDEBAR } from '../frame/screens'

  const { onclose }: { onclose: () => void } = $props()
</script>

{#snippet topic(icon: Component, title: string, text: string)}
  <li><Topic {title} {text} heading="h3"><Badge {icon} /></Topic></li>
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
    row-gap: var(--space-2);
  }
</style>
