/** A pupil joins a set by name. A name alone never makes them a player who is here already: they are asked. */
import type { HandlersOf } from '../../../shared/calls'
import type { PUPIL_CALLS } from '../../../shared/pupil-calls'
import type { PlayerView } from '../../../shared/views/data'
import { parseSetCode } from '../../engine/codes'
import { parseName } from '../../engine/name'
import { fitsName, isAlike } from '../roster/names'
import type { ClassTools } from '../tools'
import type { Runs } from './runs'
import { hasLearnt } from './work'

export function joinHandlers(
  runs: Runs,
  teachers: () => string[],
  tools: ClassTools,
): Pick<HandlersOf<typeof PUPIL_CALLS>, 'listNamesakes' | 'startRun'> {
  const { players, profile, round } = tools

  /** “Ivy A” may be the earlier “Ivy”, unless there is an “Ivy A”. In a round nobody is offered a teacher's player. */
  function namesakesOf(name: string): PlayerView[] {
    const barred = round.current ? teachers() : []
    const offered = players.views.filter(({ id }) => !barred.includes(id))
    const same = offered.filter((player) => isAlike(name, player.label) || isAlike(name, player.name ?? ''))
    const isRelated = ({ name: other }: PlayerView): boolean =>
      other !== null && (fitsName(name, other) || (same.length === 0 && fitsName(other, name)))
    return [...new Set([...same, ...offered.filter(isRelated)])]
  }

  /** At home a child learns as Guest before any code comes, and those lessons and stars must count. */
  function isLoneLearner(): boolean {
    const { id, name } = players.current
    return players.all.length === 1 && name === null && !teachers().includes(id) && hasLearnt(id, tools)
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
        const own = runs.all.filter(({ player }) => player === id)
        const times = [own.at(-1)?.startedAt ?? 0, profile.games.summary(id).recent.at(-1)?.endedAt ?? 0]
        const hasBegun = own.some((run) => run.code === code)
        return { id, name: label, hasBegun, lastSeen: Math.max(...times) || null }
      })
    },
    startRun({ code, name: text, player }) {
      const [set, name] = [parseSetCode(code), parseName(text)]
      if (!set || name === null) return 'invalid'
      const problem = become(name, player)
      if (problem) return problem
      const own = players.current.id
      const [begun] = runs.where((run) => run.player === own && run.code === code)
      tools.router.show({
        screen: 'class',
        page: { kind: 'run', id: (begun?.run ?? runs.begin(own, set)).id },
      })
      return null
    },
  }
}
