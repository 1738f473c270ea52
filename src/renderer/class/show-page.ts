import type { PageOf } from '../../shared/route'
import { call } from '../client.svelte'

export function showPage(page: PageOf<'class'>): Promise<void> {
  return call('show', { screen: 'class', page })
}
