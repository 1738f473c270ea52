import type { ChooserId } from '../../shared/vocabulary'
import { call } from '../client.svelte'

/** Sets HiLo's menus as a player could, and starts a game. */
export async function startHiLo(bound: number, chooser: ChooserId): Promise<void> {
  await call('changeSettings', { hiloBound: bound, hiloChooser: chooser })
  await call('show', 'hilo')
  await call('newGame')
}
