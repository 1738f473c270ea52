<!-- @component Copies or saves a hand-in, for where no folder is shared. -->
<script lang="ts">
  import Copy from 'lucide-static/icons/copy.svg'
  import Save from 'lucide-static/icons/save.svg'
  import { t } from '../../../shared/messages'
  import type { RunView } from '../../../shared/views/class'
  import { call } from '../../client.svelte'
  import { isProblem, transferLines } from '../../words/transfers'

  interface Props {
    run: RunView
    ontell: (text: string, isProblem: boolean) => void
  }
  const { run, ontell }: Props = $props()

  async function copy(): Promise<void> {
    await call('copyHandIn', run.id)
    const [count, games] = [run.gamesFinished, run.set.games]
    ontell(count === games ? t('class.run.copied') : t('class.run.copiedEarly', { count, games }), false)
  }

  async function save(): Promise<void> {
    const result = await call('saveHandIn', run.id)
    const text = result.kind === 'written' ? t('class.run.saved', result) : transferLines(result).join(' ')
    ontell(text, isProblem(result))
  }
</script>

<button class="quiet" onclick={copy}><Copy />{t('class.run.copy')}</button>
<button class="quiet" onclick={save}><Save />{t('class.run.save')}</button>
