import type { Screen } from '../../shared/vocabulary'
import type { Context } from './context'

export function show(context: Context, screen: Screen): void {
  context.practice = null
  context.settings.change({ screen })
}
