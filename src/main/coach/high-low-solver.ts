import { extentOf, sizeOf } from '../../shared/spans'
import type { Solver } from './solver'

/** Closed forms from the shape of a binary search tree, so every bound costs the same. */
export const highLowSolver: Solver = {
  unevenSplit: 'aim-for-middle',

  total({ possible }) {
    const size = sizeOf(possible)
    const depth = binaryDigits(size)
    return (size + 1) * depth - 2 ** depth + 1
  },

  worst: ({ possible }) => binaryDigits(sizeOf(possible)),

  bestGuesses({ possible }, measure) {
    const [least, greatest] = extentOf(possible)
    const depth = binaryDigits(sizeOf(possible))
    // Each side must fit in a tree one level lower. On average it must also fill all but that tree's last level.
    const most = 2 ** (depth - 1) - 1
    const fewest = measure === 'average' && depth > 1 ? 2 ** (depth - 2) - 1 : 0
    return [[Math.max(least + fewest, greatest - most), Math.min(least + most, greatest - fewest)]]
  },

  shortlist({ possible }) {
    const [least, greatest] = extentOf(possible)
    return [Math.floor((least + greatest) / 2)]
  },
}

export function binaryDigits(number: number): number {
  return 32 - Math.clz32(number)
}
