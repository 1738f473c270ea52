import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down'
import Brain from '@lucide/svelte/icons/brain'
import CalendarDays from '@lucide/svelte/icons/calendar-days'
import ChartColumn from '@lucide/svelte/icons/chart-column'
import Flame from '@lucide/svelte/icons/flame'
import GraduationCap from '@lucide/svelte/icons/graduation-cap'
import MessagesSquare from '@lucide/svelte/icons/messages-square'
import Settings from '@lucide/svelte/icons/settings'
import Users from '@lucide/svelte/icons/users'
import type { Component } from 'svelte'
import type { Screen } from '../../shared/vocabulary'

export const GROUPS = ['games', 'school', 'own'] as const

/** How the sidebar shows each screen. */
export const SIDEBAR: Record<Screen, { icon: Component; group: (typeof GROUPS)[number] }> = {
  hilo: { icon: ArrowUpDown, group: 'games' },
  'higher-lower': { icon: MessagesSquare, group: 'games' },
  'hot-cold': { icon: Flame, group: 'games' },
  daily: { icon: CalendarDays, group: 'games' },
  'you-choose': { icon: Brain, group: 'games' },
  learn: { icon: GraduationCap, group: 'school' },
  class: { icon: Users, group: 'school' },
  statistics: { icon: ChartColumn, group: 'own' },
  settings: { icon: Settings, group: 'own' },
}
