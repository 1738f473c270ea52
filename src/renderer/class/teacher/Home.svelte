<script lang="ts">
  import CircleUser from 'lucide-static/icons/circle-user-round.svg'
  import Plus from 'lucide-static/icons/plus.svg'
  import Ticket from 'lucide-static/icons/ticket.svg'
  import { t } from '../../../shared/messages'
  import { app } from '../../client.svelte'
  import Loaded from '../../failure/Loaded.svelte'
  import { fetched } from '../../fetched.svelte'
  import { someOf } from '../words'
  import ClassCard from './ClassCard.svelte'
  import FolderSetUp from './FolderSetUp.svelte'
  import HowItWorks from './HowItWorks.svelte'
  import NewSet from './NewSet.svelte'
  import PageTop from './PageTop.svelte'
  import SetItem from './SetItem.svelte'

  const home = fetched(
    (send) =>
      Promise.all([send('listClasses'), send('listRuns'), send('handInFolder'), send('listTeachers')]),
    { live: true },
  )
  let isMaking = $state(false)
</script>

<PageTop title={t('screen.class')} note={t('class.intro')}>
  <button class="primary" onclick={() => (isMaking = true)}><Plus /> {t('class.new')}</button>
</PageTop>

<Loaded from={home}>
  {#snippet children([classes, runs, folder, teachers])}
    {#if runs.length > 0}
      <section class="card">
        <h2>{t('class.runs')}</h2>
        <ul class="plain-list">
          {#each runs as { id, set, attempt, gamesFinished } (id)}
            <SetItem
              {set}
              fact={attempt > 1 && t('class.attempt', { number: attempt })}
              state={set.games > 0 && t('class.run.progress', { count: gamesFinished, games: set.games })}
              page={{ kind: 'run', id }}
            />
          {/each}
        </ul>
      </section>
    {/if}

    {#each classes as listing (listing.id)}
      <ClassCard {listing} />
    {:else}
      {#if teachers.length > 0}
        <!-- After pupils have played on her computer, a teacher's classes seem gone. -->
        {const names = $derived(
          app.view.players.filter(({ id }) => teachers.includes(id)).map(({ label }) => label),
        )}
        <div class="card row stretch-first">
          <div>
            <h2>{t('class.keepers')}</h2>
            <p>{t('class.keepers.text', { names: someOf(names) })}</p>
          </div>
          <!-- One press must not show a child the marks of the whole class. -->
          <button onclick={() => (app.dialog = 'players')}><CircleUser /> {t('class.keepers.change')}</button>
        </div>
      {:else}<HowItWorks />{/if}
    {/each}

    <div class="card">
      <div class="row spread">
        <h2>{t('class.pupil.text')}</h2>
        <button onclick={() => (app.dialog = 'game-code')}><Ticket /> {t('class.pupil.enter')}</button>
      </div>
      <FolderSetUp {folder} />
    </div>

    {#if isMaking}<NewSet offered={classes[0]} onclose={() => (isMaking = false)} />{/if}
  {/snippet}
</Loaded>
