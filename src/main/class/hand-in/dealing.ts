/** The games of a set follow from its code and a pupil's run, so any computer can deal them again. */
import { createHash } from 'node:crypto'
import type { Chance } from '../../engine/chance'
import { chooserOf, type Hidden } from '../../engine/choosers'
import { makeSetCode, type CodedSet } from '../../engine/codes'
import { positionOf } from '../../engine/game'

/** Stands for an ID where there is no room for a whole one. */
export function tagOf(id: string): number {
  return digestOf(id).readUInt32BE(0)
}

/** An ID that two computers arrive at by themselves, so that a restore finds one thing and not two. */
export function idFrom(seed: string): string {
  // Version 8 is the UUID for a scheme of one's own.
  return digestOf(seed)
    .toString('hex', 0, 15)
    .replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-8$3-8$4-')
}

/** Hand-ins are checked against this, so it never changes. */
export function hiddenIn(set: CodedSet, runTag: number, index: number): Hidden {
  const seed = `hilo-set:${makeSetCode(set)}:${set.sameNumbers ? 'all' : runTag}:${index}`
  let draws = 0
  const chance: Chance = (count) => digestOf(`${seed}:${draws++}`).readUIntBE(0, 6) % count
  return chooserOf(set).hide({ position: positionOf({ ...set, turns: [] }), turns: [] }, chance)
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
