/** Gathers what a player has done for a set into a hand-in. */
import { LESSONS } from '../../../shared/learn'
import { CHAPTERS } from '../../../shared/puzzles'
import { parseName } from '../../engine/name'
import { lessonProgress } from '../../learn'
import { chapterStars } from '../../puzzles'
import { tagOf } from '../hand-in/dealing'
import { fileNameOf } from '../hand-in/file-name'
import { makeHandIn, MINUTE_MS, type HandIn } from '../hand-in/format'
import type { ClassTools } from '../tools'
import type { Run, RunProgress } from './runs'

export function nameOf(run: Run, { players }: ClassTools): string {
  const player = players.views.find(({ id }) => id === run.player)
  // A label such as “Sam (2)” can be longer than a name may be.
  return parseName(player?.label ?? '') ?? player?.name ?? run.player
}

/** A later attempt must not be saved over the one that counts. */
export function fileOf(run: Run, tools: ClassTools): string {
  return fileNameOf(nameOf(run, tools), run.attempt > 1 ? `${run.code} attempt ${run.attempt}` : run.code)
}

export function textOf(progress: RunProgress, tools: ClassTools): string {
  return makeHandIn(handInOf(progress, tools))
}

export function hasLearnt(player: string, { profile }: ClassTools): boolean {
  return (
    LESSONS.some((lesson) => lessonProgress(profile, player, lesson).done > 0) ||
    CHAPTERS.some((chapter) => chapterStars(profile, player, chapter).some((stars) => stars > 0))
  )
}

/** A lesson or a puzzle counts whenever it was done. */
export function handInOf({ run, set, finished }: RunProgress, tools: ClassTools): HandIn {
  const started = Math.floor(run.startedAt / MINUTE_MS)
  return {
    set,
    name: nameOf(run, tools),
    playerTag: tagOf(run.player),
    runTag: tagOf(run.id),
    attempt: run.attempt,
    started,
    games: finished.map(({ turns, firstHint, endedAt }) => ({
      turns,
      firstHint,
      minutes: Math.max(0, Math.floor(endedAt / MINUTE_MS) - started),
    })),
    lessons: set.lessons.map((lesson) => {
      const { done, steps } = lessonProgress(tools.profile, run.player, lesson)
      return { done, steps }
    }),
    chapters: set.chapters.map((chapter) => chapterStars(tools.profile, run.player, chapter)),
  }
}
