<!-- @component A set on the projector: its code, what pupils do, and how many have handed in. It shows no name or mark. -->
<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import Lock from 'lucide-static/icons/lock.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Send from 'lucide-static/icons/send.svg'
  import Ticket from 'lucide-static/icons/ticket.svg'
  import { classTitleOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import BackButton from '../../controls/BackButton.svelte'
  import Badge from '../../controls/Badge.svelte'
  import CopyButton from '../../controls/CopyButton.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { takeFocus } from '../../focus'
  import StartRound from '../round/StartRound.svelte'
  import { showPage } from '../show-page'
  import { getCollector } from './collector.svelte'
  import CollectWays from './CollectWays.svelte'
  import PupilTiles from './PupilTiles.svelte'
  import Report from './Report.svelte'

  const { code }: { code: string } = $props()
  const collector = getCollector()

  const STEPS = [
    { step: 'code', icon: Ticket },
    { step: 'name', icon: Pencil },
    { step: 'play', icon: Send },
  ] as const

  const board = fetched((send) => send('listClasses'), { live: true })
  let isLending = $state(false)
</script>

<Loaded from={board}>
  {#snippet children(classes)}
    {const home = $derived(classes.find(({ sets }) => sets.some(({ set }) => set.code === code)))}
    {const listing = $derived(home?.sets.find(({ set }) => set.code === code))}
    {#if home && listing}
      {const { set, handedIn, expected } = $derived(listing)}
      <header class="row">
        <BackButton label={classTitleOf(home)} onclick={() => showPage({ kind: 'class', id: home.id })} />
        <h1 class="screen-title" tabindex="-1" {@attach takeFocus(true)}><bdi>{titleOf(set)}</bdi></h1>
        <button class="far" onclick={() => showPage({ kind: 'set', code })}>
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
          <PupilTiles
            groups={[{ tone: 'accent', size: handedIn }, { size: Math.max(0, expected - handedIn) }]}
          />
        {/if}
        {#if handedIn === 0 && !collector.watch}<p class="note">{t('class.board.collect')}</p>{/if}
      </section>

      <div class="row tight">
        <button class="quiet" onclick={() => (isLending = true)}><Lock />{t('class.code.here')}</button>
        <CopyButton label={t('class.code.copy')} text={code} look="quiet" />
        <CollectWays />
      </div>
      <Report hidesNames />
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
</style>
