/** Version 4 holds a puzzle with price tags, as docs/reference/codes.md specifies. */
import { HIGHEST_PRICE, MIXES, pricedPuzzle, type Puzzle } from '../../../shared/puzzles'
import type { Coded } from './coded'
import { makeFrame } from './frame'

/** It leaves room for more mixes. */
const MIX_BASE = 8
const FEWEST_TILES = 2
const MOST_TILES = 12

/** The prices are the digits of one number. No digit is 0, so that number also says how many tiles there are. */
export function makePuzzleCode({ priceTags = [], twists }: Puzzle): string {
  const prices = priceTags.reduceRight((number, price) => number * HIGHEST_PRICE + price, 0)
  const mix = MIXES.findLastIndex((each) => each === null || twists.includes(each))
  const fields = BigInt(prices * MIX_BASE + mix)
  return makeFrame('4', fields, fields + 1n)
}

export function unpackVersion4(fields: bigint): Coded | null {
  const mix = MIXES[Number(fields) % MIX_BASE]
  const prices: number[] = []
  let rest = Math.floor(Number(fields) / MIX_BASE)
  while (rest > 0) {
    prices.push(((rest - 1) % HIGHEST_PRICE) + 1)
    rest = Math.floor((rest - 1) / HIGHEST_PRICE)
  }
  const isPlayable = mix !== undefined && prices.length >= FEWEST_TILES && prices.length <= MOST_TILES
  return isPlayable ? { puzzle: pricedPuzzle(prices, mix) } : null
}
