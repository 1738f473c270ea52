import type { Argument } from '../../../shared/contract'
import { t } from '../../../shared/messages'
import type { Overview } from '../../../shared/views/class-results'
import { call } from '../../client.svelte'
import { isolated } from '../words'
import type { Collector } from './collector.svelte'

/** Gives a hand-in to a pupil, says so, and offers Undo. */
export async function giveWork(
  request: Argument<'giveWork'>,
  { pupils }: Overview,
  { tell }: Collector,
): Promise<void> {
  const name = pupils.find(({ id }) => id === request.to)?.name
  function text(hidesNames: boolean): string {
    if (name === undefined) return t('class.give.done.new')
    return hidesNames ? t('class.give.done.hidden') : t('class.give.done', { name: isolated(name) })
  }
  const undo = await call('giveWork', request)
  if (undo) tell({ text, undo })
}
