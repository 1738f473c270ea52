import { LESSONS, type Subject } from '../../shared/learn'
import type { LEARN_CALLS } from '../../shared/learn-calls'
import { localDate } from '../engine/daily'
import { heldAmong } from '../engine/held'
import type { Feature, FeatureContext } from '../feature'
import { CODE_DRAFTS } from './code/drafts'
import { lessonPlan } from './lesson-plan'
import { DRILL_RESULTS, resultsOf } from './practice/results'
import { dueAmong, practicePlan } from './practice/round'
import { lessonProgress, nextLesson, PROGRESS } from './progress'
import type { Tools } from './scene'
import { Session } from './session'

interface PlayerState {
  tools: Tools
  /** What is open. It is a promise, because Practise takes a moment to deal. */
  session: Promise<Session> | null
}

export function createLearn(context: FeatureContext): Feature<typeof LEARN_CALLS, 'learn'> {
  const { profile, players, now } = context
  const states = new Map<string, PlayerState>()

  function current(): PlayerState {
    const player = players.current.id
    const pastGames: Tools['pastGames'] = async () => {
      const records = profile.games.records(player)
      const held = heldAmong(records)
      return records.filter((record) => !held.has(record))
    }
    const state = states.get(player) ?? {
      tools: { ...context, player, pastGames, lessonWins: [] },
      session: null,
    }
    states.set(player, state)
    return state
  }

  return {
    collections: () => [
      profile.collection(PROGRESS),
      profile.collection(DRILL_RESULTS),
      profile.collection(CODE_DRAFTS),
    ],
    open({ page }) {
      const state = current()
      const session = (state.session = page?.kind === 'lesson' ? begin(page.subject, state.tools) : null)
      // One that cannot be opened fails one view, and then gives way to the list of lessons.
      session?.catch(() => {
        if (state.session === session) state.session = null
      })
    },
    async view() {
      const { tools, session } = current()
      return {
        kind: 'learn',
        session: (await session)?.view ?? null,
        lessons: LESSONS.map((id) => {
          const { isDone, done } = lessonProgress(profile, tools.player, id)
          return { id, state: isDone ? 'done' : done > 0 ? 'begun' : 'new' }
        }),
        next: nextLesson(profile, tools.player),
        due: dueAmong(resultsOf(tools), localDate(now())).length,
      }
    },
    handlers: {
      moveInLesson: async ({ revision, move }) => (await current().session)?.move(revision, move),
    },
  }
}

async function begin(subject: Subject, tools: Tools): Promise<Session> {
  const plan = subject === 'practise' ? await practicePlan(tools) : lessonPlan(subject, tools)
  const session = new Session(plan, tools)
  await session.resume()
  return session
}
