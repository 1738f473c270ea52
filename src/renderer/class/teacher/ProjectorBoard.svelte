<!-- @component A set on the projector: its code, what pupils do, and how many have handed in. It shows no name or mark. -->
<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import Lock from 'lucide-static/icons/lock.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Send from 'lucide-static/icons/send.svg'
  import Ticket from 'lucide-static/icons/ticket.svg'
  import { classTitleOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import type { TeacherPage } from '../../../shared/views/class'
  import { call } from '../../client.svelte'
  import BackButton from '../../controls/BackButton.svelte'
  import Badge from '../../controls/Badge.svelte'
  import CopyButton from '../../controls/CopyButton.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { takeFocus } from '../../focus'
  import StartRound from '../round/StartRound.svelte'
  import type { Collector } from './collector.svelte'
  import CollectWays from './CollectWays.svelte'
  import Report from './Report.svelte'

  const { code, collector }: { code: string; collector: Collector } = $props()

  const STEPS = [
    { step: 'code', icon: Ticket },
    { step: 'name', icon: Pencil },
    { step: 'play', icon: Send },
  ] as const

  const board = fetched((send) => Promise.all([send('listClasses'), send('watchedFolder')]), { live: true })
  const show = (page: TeacherPage): Promise<void> => call('show', { screen: 'class', page })
  let isLending = $state(false)
</script>

<Loaded from={board}>
  {#snippet children([classes, watch])}
    {const home = $derived(classes.find(({ sets }) => sets.some(({ set }) => set.code === code)))}
    {const listing = $derived(home?.sets.find(({ set }) => set.code === code))}
    {#if home && listing}
      {const { set, handedIn, expected } = $derived(listing)}
      <header class="row">
        <BackButton label={classTitleOf(home)} onclick={() => show({ kind: 'class', id: home.id })} />
        <h1 class="screen-title" tabindex="-1" {@attach takeFocus(true)}><bdi>{titleOf(set)}</bdi></h1>
        <button class="far" onclick={() => show({ kind: 'set', code })}>
          {t('class.board.results')}<ArrowRight />
        </button>
      </header>

      <section class="card code">
        <p id="set-code" dir="ltr" style:--characters={code.length}>{code}</p>
        <ol class="plain-list columns">
          {#each STEPS as { step, icon } (step)}
            <li class="stack centred"><Badge {icon} tone="violet" />{t(`class.board.step.${step}`)}</li>
          {/each}
        </ol>
      </section>

      <section class="card">
        <h2 class="headline" aria-live="polite">
          {expected > handedIn
            ? t('class.board.some', { count: handedIn, pupils: expected })
            : t('class.board.count', { count: handedIn })}
        </h2>
        {#if expected > 0}
          <div class="meter" style:--pupils={expected} aria-hidden="true">
            {#each { length: expected }, index (index)}<span class={{ in: index < handedIn }}></span>{/each}
          </div>
        {/if}
        {#if handedIn === 0 && !watch}<p class="note">{t('class.board.collect')}</p>{/if}
      </section>

      <div class="row tight spread">
        <div class="row tight">
          <button class="quiet" onclick={() => (isLending = true)}><Lock />{t('class.code.here')}</button>
          <CopyButton label={t('class.code.copy')} text={code} look="quiet" />
        </div>
        <CollectWays {collector} {watch} look="small" />
      </div>
      <Report {collector} {watch} hidesNames />
    {/if}
  {/snippet}
</Loaded>

{#if isLending}<StartRound {code} onclose={() => (isLending = false)} />{/if}

<style>
  h1 {
    flex: 1 1 12rem;
  }
  .code {
    container-type: inline-size;
    flex: 1;
    gap: var(--space-5);
    align-content: center;
  }
  #set-code {
    /* As large as fits on one line, unless most characters are wide ones. Then it breaks at a dash. */
    font-size: calc(140cqi / var(--characters));
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    user-select: all;
  }
  ol {
    --column-width: 11rem;
    align-items: start;
    font-size: var(--font-title);
    font-weight: 800;
    line-height: 1.2;
    text-wrap: balance;
  }
  .meter {
    display: flex;
    column-gap: min(var(--space-1), 15% / var(--pupils));
  }
  .meter span {
    flex: 0 1 2rem;
    height: 1.5rem;
    border-radius: 0.35rem;
    background: var(--sunken);
    transition: background var(--brief);
  }
  .meter .in {
    background: var(--accent);
  }
  @media (forced-colors: active) {
    .meter span {
      border-bottom: 1px solid;
    }
    .meter .in {
      background: Highlight;
    }
  }
</style>
