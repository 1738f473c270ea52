<!-- @component The calendar, of the Daily or of the daily puzzle. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { PAR_STARS } from '../../shared/puzzles'
  import type { DailyView } from '../../shared/views/play'
  import Choice from '../controls/Choice.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { openPuzzle } from '../puzzles/open-puzzle'
  import Calendar from './Calendar.svelte'

  interface Props {
    daily: DailyView
    onopen: (date: string) => void
    onclose: () => void
  }
  const { daily, onopen, onclose }: Props = $props()

  const KINDS = ['daily', 'puzzles'] as const
  let kind = $state<(typeof KINDS)[number]>('daily')
  const ladder = fetched((send) => send('ladder'))
  const isSolved = (date: string): boolean => (ladder.current?.days[date] ?? 0) >= PAR_STARS
</script>

<Dialog title={t('daily.calendar')} {onclose}>
  <Calendar
    {daily}
    {isSolved}
    ofPuzzles={kind === 'puzzles'}
    onopen={kind === 'puzzles' ? openPuzzle : onopen}
  />
  <Loaded from={ladder} />
  <div class="row centred">
    <Choice
      label={t('daily.calendar.opens')}
      options={KINDS}
      nameOf={(each) => t(`screen.${each}`)}
      value={kind}
      onchoose={(next) => (kind = next)}
    />
  </div>
  <p class="note">{t(kind === 'puzzles' ? 'daily.calendar.puzzleNote' : 'daily.calendar.note')}</p>
</Dialog>

<style>
  /* Either note takes the same room, so that the choice stays under the pointer. */
  p {
    min-height: 2lh;
  }
</style>
