import type { Rectangle, Size } from 'electron'

// Sizes of the page, without the frame and menu bar, which take up to 16 × 65 on Windows.
/** Fits a 1366 × 768 screen with Windows' taskbar. */
export const DEFAULT_SIZE = { width: 960, height: 640 }
/** Fits that screen at 125% too. */
export const MINIMUM_SIZE = { width: 480, height: 500 }

export function withFrame(page: Size, frame: Size): Size {
  return { width: page.width + frame.width, height: page.height + frame.height }
}

/**
 * The outer bounds to open the window with: as it was left, but wholly on a display that is there now.
 * `saved` holds outer bounds too, and `frame` is what the window adds to its page.
 */
export function placeWindow(
  saved: Rectangle | null,
  workAreas: readonly [primary: Rectangle, ...Rectangle[]],
  frame: Size,
): Rectangle {
  const home = saved && workAreas.find((area) => holdsCentreOf(area, saved))
  const area = home ?? workAreas[0]
  const wanted = saved ?? withFrame(DEFAULT_SIZE, frame)
  const least = withFrame(MINIMUM_SIZE, frame)
  const width = clamp(wanted.width, least.width, area.width)
  const height = clamp(wanted.height, least.height, area.height)

  const { x, y } = home
    ? saved
    : { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 }
  return {
    width,
    height,
    x: clamp(Math.round(x), area.x, area.x + area.width - width),
    y: clamp(Math.round(y), area.y, area.y + area.height - height),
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
