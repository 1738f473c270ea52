/** Who sits at the computer. A name alone never makes a pupil a player who is here already: they are asked. */
import type { HandlersOf } from '../../../shared/calls'
import { LESSONS } from '../../../shared/learn'
import type { JOIN_CALLS } from '../../../shared/pupil-calls'
import { CHAPTERS } from '../../../shared/puzzles'
import type { PlayerView } from '../../../shared/views/data'
import { parseSetCode } from '../../engine/codes'
import { parseName } from '../../engine/name'
import { lessonProgress } from '../../learn'
import { chapterStars } from '../../puzzles'
import { hasWork } from '../hand-in/format'
import { fitsName, isAlike } from '../roster/names'
import type { ClassTools } from '../tools'
import { send } from './outbox'
import type { Runs } from './runs'

export function joinHandlers(runs: Runs, tools: ClassTools): HandlersOf<typeof JOIN_CALLS> {
  const { players, profile, round, store, go } = tools
  /** The next pupil must not find their results. */
  const teachers = (): string[] => [
    ...store.school.teachers,
    ...(round.current ? [round.current.teacher] : []),
  ]

  /** Shows the page for joining, under nobody's name. */
  function awaitNextPupil(code: string): void {
    players.switchToGuest([...teachers(), ...runs.stored.all.map(({ player }) => player)])
    go({ kind: 'join', code })
  }

  /** “Ivy A” may be the earlier “Ivy”, unless there is an “Ivy A”. In a round nobody is offered a teacher's player. */
  function namesakesOf(name: string): PlayerView[] {
    const offered = players.views.filter(({ id }) => !round.current || !teachers().includes(id))
    const same = offered.filter((player) => isAlike(name, player.label) || isAlike(name, player.name ?? ''))
    const isRelated = ({ name: other }: PlayerView): boolean =>
      other !== null && (fitsName(name, other) || (same.length === 0 && fitsName(other, name)))
    return [...new Set([...same, ...offered.filter(isRelated)])]
  }

  /** At home a child learns as Guest before any code comes, and those lessons and stars must count. */
  function isLoneLearner(): boolean {
    const { id, name } = players.current
    if (players.all.length > 1 || name !== null || teachers().includes(id)) return false
    const hasStars = CHAPTERS.some((chapter) => chapterStars(profile, id, chapter).some((stars) => stars > 0))
    return hasStars || LESSONS.some((lesson) => lessonProgress(profile, id, lesson).done > 0)
  }

  function become(name: string, player: string | null): 'invalid' | 'taken' | null {
    if (player === null) return isLoneLearner() ? players.rename(players.current.id, name) : players.add(name)
    const known = namesakesOf(name).find(({ id }) => id === player)
    if (!known) return 'taken'
    players.switchTo(known.id)
    // The fuller name is the one that tells the teacher who this is.
    if (!fitsName(name, known.label)) players.rename(known.id, name)
    return null
  }

  return {
    listNamesakes({ code, name: text }) {
      const name = parseName(text)
      return (name === null ? [] : namesakesOf(name)).map(({ id, label }) => {
        const own = runs.stored.all.filter(({ player }) => player === id)
        const times = [own.at(-1)?.startedAt ?? 0, profile.games.summary(id).recent.at(-1)?.endedAt ?? 0]
        const hasBegun = own.some((run) => run.code === code)
        return { id, name: label, hasBegun, lastSeen: Math.max(...times) || null }
      })
    },
    startRun({ code, name: text, player }) {
      const [set, name] = [parseSetCode(code), parseName(text)]
      if (!set || name === null) return 'invalid'
      const problem = become(name, player)
      if (!problem)
        go({ kind: 'run', id: runs.own((run) => run.code === code)[0]?.run.id ?? runs.begin(set) })
      return problem
    },
    async leaveRun({ id, evenUnsent }) {
      const progress = runs.find(id)
      if (!progress) return null
      const problem = await send(hasWork(progress.handIn) ? [progress] : [], runs, tools)
      if (problem && !evenUnsent) return problem
      // Somebody else may have sat down while a slow folder answered.
      if (runs.find(id)) awaitNextPupil(progress.run.code)
      return null
    },

    startRound({ code, digits, again }) {
      const problem = parseSetCode(code) ? round.lock(tools.player(), code, digits, again) : 'invalid'
      if (!problem) awaitNextPupil(code)
      return problem
    },
    endRound(digits) {
      const ended = round.current
      const problem = round.unlock(digits, tools.now())
      if (problem || !ended) return problem
      players.switchTo(players.knownAs(ended.teacher)?.id ?? ended.teacher)
      go({ kind: 'set', code: ended.code })
      return null
    },
  }
}
