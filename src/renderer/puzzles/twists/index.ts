import type { Component } from 'svelte'
import type { ChapterId } from '../../../shared/puzzles'
import Beads from './Beads.svelte'
import Coins from './Coins.svelte'
import Hearts from './Hearts.svelte'
import Late from './Late.svelte'
import OneShot from './OneShot.svelte'
import Runaway from './Runaway.svelte'
import type { TwistProps } from './twist'
import Warmer from './Warmer.svelte'

export const DRAWINGS: Record<ChapterId, Component<TwistProps>> = {
  gaps: Beads,
  hearts: Hearts,
  coins: Coins,
  bands: OneShot,
  warmer: Warmer,
  late: Late,
  runaway: Runaway,
}
