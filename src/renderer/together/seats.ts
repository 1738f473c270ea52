/** How a seat looks, and what it is called. */
import Bird from 'lucide-static/icons/bird.svg'
import Cat from 'lucide-static/icons/cat.svg'
import Dog from 'lucide-static/icons/dog.svg'
import Fish from 'lucide-static/icons/fish.svg'
import Panda from 'lucide-static/icons/panda.svg'
import Rabbit from 'lucide-static/icons/rabbit.svg'
import Squirrel from 'lucide-static/icons/squirrel.svg'
import Turtle from 'lucide-static/icons/turtle.svg'
import type { Component } from 'svelte'
import { t } from '../../shared/messages'
import type { Seat } from '../../shared/together-calls'

export const ANIMAL_ICONS: Record<Seat['animal'], Component> = {
  cat: Cat,
  rabbit: Rabbit,
  turtle: Turtle,
  fish: Fish,
  bird: Bird,
  dog: Dog,
  squirrel: Squirrel,
  panda: Panda,
}

/** By a seat's place. */
export const SEAT_TONES = ['accent', 'violet', 'rose', 'frost', 'flame', 'gold']

/** The largest board whose tiles are big. */
export const TWO_ROWS = 20
/** A young child's doubled press is slower than a double click. */
export const SLOW_DOUBLE_PRESS_MS = 600

/** Drops the presses on a board that has only just come: they are the second half of the press that brought it. */
export function onceSeen(press: (number: number) => void): (number: number) => void {
  const shownAt = performance.now()
  return (number) => {
    if (performance.now() - shownAt > SLOW_DOUBLE_PRESS_MS) press(number)
  }
}

export function nameOf({ name, animal }: Seat): string {
  return name || t(`together.animal.${animal}`)
}
