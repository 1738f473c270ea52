import ArrowUpDown from 'lucide-static/icons/arrow-up-down.svg'
import Brain from 'lucide-static/icons/brain.svg'
import CalendarDays from 'lucide-static/icons/calendar-days.svg'
import ChartColumn from 'lucide-static/icons/chart-column.svg'
import Flame from 'lucide-static/icons/flame.svg'
import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
import MessagesSquare from 'lucide-static/icons/messages-square.svg'
import Puzzle from 'lucide-static/icons/puzzle.svg'
import Settings from 'lucide-static/icons/settings.svg'
import PartyPopper from 'lucide-static/icons/party-popper.svg'
import Users from 'lucide-static/icons/users.svg'
import type { Component } from 'svelte'
import type { Screen } from '../../shared/vocabulary'

export type SidebarGroup = 'games' | 'school' | 'own'

/** How the sidebar shows each screen. */
export const SIDEBAR: Record<Screen, { icon: Component; group: SidebarGroup }> = {
  hilo: { icon: ArrowUpDown, group: 'games' },
  'higher-lower': { icon: MessagesSquare, group: 'games' },
  'hot-cold': { icon: Flame, group: 'games' },
  daily: { icon: CalendarDays, group: 'games' },
  'you-choose': { icon: Brain, group: 'games' },
  puzzles: { icon: Puzzle, group: 'games' },
  together: { icon: PartyPopper, group: 'games' },
  learn: { icon: GraduationCap, group: 'school' },
  class: { icon: Users, group: 'school' },
  statistics: { icon: ChartColumn, group: 'own' },
  settings: { icon: Settings, group: 'own' },
}
