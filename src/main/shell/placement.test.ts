import { expect, test } from 'vitest'
import { placeWindow } from './placement'

const laptop = { x: 0, y: 30, width: 1366, height: 738 }
const projector = { x: 1366, y: 0, width: 1920, height: 1080 }

test('a window comes back where it was', () => {
  const saved = { x: 1500, y: 100, width: 1500, height: 900 }
  expect(placeWindow(saved, [laptop, projector])).toEqual(saved)
})

test('one left on a display that is gone is centred and fitted', () => {
  expect(placeWindow({ x: 1500, y: 100, width: 1500, height: 900 }, [laptop])).toEqual({
    width: 1366,
    height: 738,
  })
})

test('one that hangs over an edge is moved back', () => {
  expect(placeWindow({ x: 900, y: -50, width: 600, height: 600 }, [laptop])).toEqual({
    x: 766,
    y: 30,
    width: 600,
    height: 600,
  })
})
