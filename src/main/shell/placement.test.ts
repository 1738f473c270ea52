import { expect, test } from 'vitest'
import { DEFAULT_SIZE, MINIMUM_SIZE, placeWindow, withFrame } from './placement'

const laptop = { x: 0, y: 30, width: 1366, height: 738 }
const projector = { x: 1366, y: 0, width: 1920, height: 1080 }
const WINDOWS = { width: 16, height: 65 }
const MAC = { width: 0, height: 32 }

test.each([
  ['a 1366 × 768 screen with Windows’ taskbar', { width: 1366, height: 720 }, WINDOWS, DEFAULT_SIZE],
  ['that screen at 125%', { width: 1092, height: 566 }, WINDOWS, { width: 960, height: 501 }],
  ['a small Mac with its Dock', { width: 1024, height: 674 }, MAC, DEFAULT_SIZE],
])('a new window fits %s, frame and all', (_name, area, frame, page) => {
  const { x, y, ...size } = placeWindow(null, [{ x: 0, y: 0, ...area }], frame)
  expect(size).toEqual(withFrame(page, frame))
  expect(x + size.width).toBeLessThanOrEqual(area.width)
  expect(y + size.height).toBeLessThanOrEqual(area.height)
})

test('a window comes back where it was, and no larger', () => {
  const saved = { x: 1500, y: 100, width: 1500, height: 900 }
  expect(placeWindow(saved, [laptop, projector], WINDOWS)).toEqual(saved)
})

test('one saved too small for its page grows, and stays on the display', () => {
  expect(placeWindow({ x: 886, y: 238, width: 480, height: 530 }, [laptop], WINDOWS)).toEqual({
    x: 870,
    y: 203,
    ...withFrame(MINIMUM_SIZE, WINDOWS),
  })
})

test('one left on a display that is gone is centred and fitted', () => {
  expect(placeWindow({ x: 1500, y: 100, width: 1500, height: 900 }, [laptop], WINDOWS)).toEqual(laptop)
  expect(placeWindow({ x: 1500, y: 100, width: 800, height: 600 }, [laptop], WINDOWS)).toMatchObject({
    x: 283,
    y: 99,
  })
})

test('one that hangs over an edge is moved back', () => {
  expect(placeWindow({ x: 900, y: -50, width: 600, height: 600 }, [laptop], WINDOWS)).toEqual({
    x: 766,
    y: 30,
    width: 600,
    height: 600,
  })
})

test('on a display that is too low, the title bar stays in reach', () => {
  expect(placeWindow(null, [{ x: 0, y: 40, width: 800, height: 440 }], WINDOWS)).toMatchObject({
    x: 0,
    y: 40,
  })
})
