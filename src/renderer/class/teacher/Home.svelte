<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg'
  import Ticket from 'lucide-static/icons/ticket.svg'
  import { titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { app, call } from '../../client.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { factsOf } from '../words'
  import ClassCard from './ClassCard.svelte'
  import type { Collector } from './collector.svelte'
  import FolderSetUp from './FolderSetUp.svelte'
  import HowItWorks from './HowItWorks.svelte'
  import ListItem from './ListItem.svelte'
  import NewSet from './NewSet.svelte'
  import PageTop from './PageTop.svelte'
  import TeachersWayBack from './TeachersWayBack.svelte'

  const { collector }: { collector: Collector } = $props()

  const home = fetched(
    (send) =>
      Promise.all([send('listClasses'), send('listRuns'), send('handInFolder'), send('listTeachers')]),
    {
      live: true,
    },
  )
  let isMaking = $state(false)
</script>

<PageTop title={t('screen.class')} note={t('class.intro')} {collector}>
  <button class="primary" onclick={() => (isMaking = true)}><Plus /> {t('class.new')}</button>
</PageTop>

<Loaded from={home}>
  {#snippet children([classes, runs, folder, teachers])}
    {#if runs.length > 0}
      <section class="card">
        <h2>{t('class.runs')}</h2>
        <ul class="plain-list">
          {#each runs as { id, set, attempt, gamesFinished } (id)}
            <ListItem
              title={titleOf(set)}
              facts={factsOf(set, ...(attempt > 1 ? [t('class.attempt', { number: attempt })] : []))}
              state={set.games > 0
                ? t('class.run.progress', { count: gamesFinished, games: set.games })
                : undefined}
              onclick={() => call('show', { screen: 'class', page: { kind: 'run', id } })}
            />
          {/each}
        </ul>
      </section>
    {/if}

    {#each classes as listing (listing.id)}
      <ClassCard {listing} />
    {:else}
      {#if teachers.length > 0}<TeachersWayBack {teachers} />{:else}<HowItWorks />{/if}
    {/each}

    <div class="card">
      <div class="row spread">
        <h2>{t('class.pupil.text')}</h2>
        <button onclick={() => (app.dialog = 'game-code')}><Ticket /> {t('class.pupil.enter')}</button>
      </div>
      <FolderSetUp {folder} />
    </div>

    {#if isMaking}
      <NewSet
        className={classes[0]?.name ?? ''}
        classId={classes[0]?.id ?? null}
        onclose={() => (isMaking = false)}
      />
    {/if}
  {/snippet}
</Loaded>
