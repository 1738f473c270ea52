import type { HandlersOf } from '../../../shared/calls'
import type { RESULT_CALLS } from '../../../shared/class-calls'
import { classTitleOf, titleOf } from '../../../shared/class-words'
import { reviewOf } from '../../coach/game-questions'
import { localDate } from '../../engine/daily'
import { gameView } from '../../engine/game-view'
import { gameOf } from '../../engine/record'
import { inFileName, save } from '../../transfer'
import { Grader } from '../grading/grader'
import { attemptIdOf } from '../hand-in/attempts'
import { knownSecretOf, recordsIn } from '../hand-in/replay'
import { aliasesOf } from '../roster/pupil'
import type { ClassTools } from '../tools'
import { gradebookOf } from './gradebook'
import { listingOf, progressOf } from './progress'
import { resultsOf } from './results'

export function resultHandlers(tools: ClassTools): HandlersOf<typeof RESULT_CALLS> {
  const { store, player } = tools
  const grader = new Grader(store.handIns, tools.bulkCoach)

  return {
    listClasses: () => store.school.classesOf(player()).map((home) => listingOf(home, player())),

    async setResults(code) {
      const grading = await grader.workAMoment(store.school.shownBy(player(), { code }))
      const book = grading ? null : gradebookOf({ code }, tools)
      return book?.columns[0] ? { ...book.overview, ...resultsOf(book.columns[0]) } : grading
    },

    async classProgress(id) {
      const grading = await grader.workAMoment(store.school.shownBy(player(), { class: id }))
      const book = grading ? null : gradebookOf({ class: id }, tools)
      return book ? { ...book.overview, ...progressOf(book) } : grading
    },

    async pupilReport(who) {
      await grader.finish(store.school.shownBy(player(), who))
      const book = gradebookOf(who, tools)
      const [pupil, view] = [...(book?.views ?? [])].find(([{ id }]) => id === who.pupil) ?? []
      if (!book || !pupil || !view) return null
      const aliases = (book.overview.isKept ? aliasesOf(pupil) : []).map((alias) => {
        const codes = pupil.work.flatMap((work) => (work.pupil === alias.id ? work.set : []))
        const sets = book.columns.flatMap(({ set }) => (codes.includes(set.code) ? set : []))
        return { ...alias, sets: pupil.lines.some((line) => line.pupil === alias.id) ? null : sets }
      })
      const sets = book.columns.map(({ set, cells }) => {
        const { attempts = [], absence = null } = cells.find((cell) => cell.pupil === view) ?? {}
        return { set, absence, attempts: attempts.map((attempt) => attempt.view) }
      })
      return { pupil: view, ownName: pupil.name, aliases, sets }
    },

    async classReview({ code, attempt, index }) {
      const handIns = store.school.setOf(player(), code) ? store.handInsOf(code) : []
      const record = handIns.filter((each) => attemptIdOf(each) === attempt).flatMap(recordsIn)[index]
      if (!record) return null
      const game = { ...gameView(gameOf(record)), secret: knownSecretOf(record) }
      return { game, review: await reviewOf(tools.coach, gameOf(record)) }
    },

    async exportResults({ of, format }) {
      const [home, set] = [store.school.homeOf(player(), of), 'code' in of && store.school.sets.get(of.code)]
      if (!home) return { kind: 'cancelled' }
      const name = inFileName(set ? (set.view.name ?? 'HiLo') : classTitleOf(home))
      const path = await tools.chooseFileToWrite(
        `${name} ${set ? set.code : localDate(tools.now())}.${format}`,
      )
      if (path === null) return { kind: 'cancelled' }

      await grader.finish(home.setsOf(player()))
      const book = gradebookOf(of, tools)
      // A set's spreadsheet also has the progress of its whole class.
      const whole = set && format === 'xlsx' ? gradebookOf({ class: home.id }, tools) : book
      if (!book || !whole) return { kind: 'cancelled' }
      const title = [classTitleOf(home), ...(set ? [titleOf(set.view)] : [])].join(' · ')
      const data =
        format === 'xlsx'
          ? (await import('./workbook')).classWorkbook(book.columns, progressOf(whole))
          : tools.makePdf((await import('./printout')).printoutOf(title, progressOf(book), tools.now()))
      const { pupils, questions } = book.overview
      return save(path, await data, { pupils: pupils.length, waiting: questions.length, unread: [] })
    },
  }
}
