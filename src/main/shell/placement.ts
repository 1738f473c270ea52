import type { Rectangle } from 'electron'

const DEFAULT_SIZE = { width: 960, height: 680 }
export const MINIMUM_SIZE = { width: 480, height: 530 }

/** Where to open the window: as it was left, but wholly on a display that is there now. The first area is the primary one. */
export function placeWindow(saved: Rectangle | null, workAreas: readonly Rectangle[]): Partial<Rectangle> {
  const home = saved && workAreas.find((area) => holdsCentreOf(area, saved))
  const area = home ?? workAreas[0]
  const wanted = saved ?? DEFAULT_SIZE
  if (!area) return DEFAULT_SIZE

  const width = clamp(wanted.width, MINIMUM_SIZE.width, area.width)
  const height = clamp(wanted.height, MINIMUM_SIZE.height, area.height)
  if (!home) return { width, height }
  return {
    width,
    height,
    x: clamp(saved.x, area.x, area.x + area.width - width),
    y: clamp(saved.y, area.y, area.y + area.height - height),
  }
}

function holdsCentreOf(area: Rectangle, { x, y, width, height }: Rectangle): boolean {
  const across = x + width / 2 - area.x
  const down = y + height / 2 - area.y
  return across >= 0 && across < area.width && down >= 0 && down < area.height
}

function clamp(value: number, least: number, greatest: number): number {
  return Math.max(least, Math.min(value, greatest))
}
