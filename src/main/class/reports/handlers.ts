import type { HandlersOf } from '../../../shared/calls'
import type { RESULT_CALLS } from '../../../shared/class-calls'
import { classTitleOf, titleOf } from '../../../shared/class-words'
import type { Overview, PupilView } from '../../../shared/views/class-results'
import { reviewOf } from '../../coach/game-questions'
import { localDate } from '../../engine/daily'
import { gameView } from '../../engine/game-view'
import { gameOf } from '../../engine/record'
import { inFileName, save } from '../../transfer'
import { Grader } from '../grading/grader'
import { attemptIdOf } from '../hand-in/attempts'
import { knownSecretOf, recordsIn } from '../hand-in/replay'
import { aliasesOf, type Pupil } from '../roster/pupil'
import { isSeenBy } from '../store/decisions'
import type { ClassTools } from '../tools'
import { columnOf, pupilViewsOf, type SetColumn } from './gradebook'
import { listingOf, progressOf } from './progress'
import { resultsOf } from './results'

export function resultHandlers(tools: ClassTools): HandlersOf<typeof RESULT_CALLS> {
  const { store, player } = tools
  const grader = new Grader(store.handIns, tools.bulkCoach)

  /** Of one set, or of a whole class. Null if the player does not see it. */
  function gradebookOf(
    of: { code: string } | { class: string },
  ): { overview: Overview; columns: SetColumn[]; views: Map<Pupil, PupilView> } | null {
    const sets = store.school.shownBy(player(), of)
    const home =
      'code' in of ? sets[0]?.home : store.school.classesOf(player()).find(({ id }) => id === of.class)
    if (!home) return null
    const [views, isKept] = [pupilViewsOf(home, player()), isSeenBy(home, player())]
    const columns = sets.map((set) => columnOf(set, views, store))
    const overview = {
      class: { id: home.id, name: home.name },
      isKept,
      pupils: [...views.values()],
      bySurname: home.bySurname,
      hidesNames: sets.some((set) => set.hidesNames),
      questions: isKept ? columns.flatMap(({ questions }) => questions) : [],
    }
    return { overview, columns, views }
  }

  return {
    listClasses: () => store.school.classesOf(player()).map((home) => listingOf(home, player())),

    async setResults(code) {
      const grading = await grader.workAMoment(store.school.shownBy(player(), { code }))
      const book = grading ? null : gradebookOf({ code })
      return book?.columns[0] ? { ...book.overview, ...resultsOf(book.columns[0]) } : grading
    },

    async classProgress(id) {
      const grading = await grader.workAMoment(store.school.shownBy(player(), { class: id }))
      const book = grading ? null : gradebookOf({ class: id })
      return book ? { ...book.overview, ...progressOf(book.columns, book.overview.pupils) } : grading
    },

    async pupilReport(who) {
      await grader.finish(store.school.shownBy(player(), who))
      const book = gradebookOf(who)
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
      const set = 'code' in of ? store.school.setOf(player(), of.code) : undefined
      const whole = { class: 'class' in of ? of.class : (set?.home.id ?? '') }
      await grader.finish(store.school.shownBy(player(), whole))
      const [book, all] = [gradebookOf(of), gradebookOf(whole)]
      if (!book || !all) return { kind: 'cancelled' }
      const { class: label, pupils, questions } = book.overview
      const name = inFileName(set ? (set.view.name ?? 'HiLo') : classTitleOf(label))
      const path = await tools.chooseFileToWrite(`${name} ${set?.code ?? localDate(tools.now())}.${format}`)
      if (path === null) return { kind: 'cancelled' }

      const contents = { pupils: pupils.length, waiting: questions.length, unread: [] }
      if (format === 'xlsx') {
        const { classWorkbook } = await import('./workbook')
        return save(path, await classWorkbook(book.columns, progressOf(all.columns, pupils)), contents)
      }
      const { printoutOf } = await import('./printout')
      const title = [classTitleOf(label), ...(set ? [titleOf(set.view)] : [])].join(' · ')
      return save(
        path,
        await tools.makePdf(printoutOf(title, progressOf(book.columns, pupils), tools.now())),
        contents,
      )
    },
  }
}
