<!-- @component After pupils have played on her computer, a teacher's classes seem gone. This says who has them. -->
<script lang="ts">
  import CircleUser from 'lucide-static/icons/circle-user-round.svg'
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import { app } from '../../client.svelte'
  import { isolated } from '../words'

  const { teachers }: { teachers: string[] } = $props()
  const names = $derived(
    app.view.players.filter(({ id }) => teachers.includes(id)).map(({ label }) => isolated(label)),
  )
</script>

<div class="card">
  <div class="row spread">
    <div>
      <h2>{t('class.keepers')}</h2>
      <p>{t('class.keepers.text', { names: formatSeries(names) })}</p>
    </div>
    <!-- One press must not show a child the marks of the whole class. -->
    <button onclick={() => (app.dialog = 'players')}><CircleUser /> {t('class.keepers.change')}</button>
  </div>
</div>
