import type { HandlersOf } from '../../../shared/calls'
import type { RESULT_CALLS } from '../../../shared/class-calls'
import { classTitleOf, titleOf } from '../../../shared/class-words'
import type { SetView } from '../../../shared/views/class'
import { reviewOf } from '../../coach/game-questions'
import { localDate } from '../../engine/daily'
import { gameView } from '../../engine/game-view'
import { gameOf } from '../../engine/record'
import { save } from '../../transfer'
import { fileNameOf } from '../hand-in/file-name'
import { knownSecretOf, recordsIn } from '../hand-in/replay'
import { Grader } from '../grading/grader'
import { aliasesOf } from '../roster/edits'
import { senderOf } from '../store/decisions'
import type { ClassStore } from '../store/store'
import type { ClassTools } from '../tools'
import { attemptIdOf } from './attempts'
import { Gradebook } from './gradebook'
import { progressOf } from './progress'
import { resultsOf } from './results'

export function resultHandlers(store: ClassStore, tools: ClassTools): HandlersOf<typeof RESULT_CALLS> {
  const grader = new Grader(store.handIns, tools.bulkCoach)
  const player = (): string => tools.players.current.id
  const classOfSet = (code: string): string | undefined => store.school.setOf(player(), code)?.classId
  const codesIn = (classId: string): string[] =>
    [...store.school.sets.keys()].filter((code) => classOfSet(code) === classId)

  /** Undefined for a class that the player does not see. */
  function gradebookOf(classId: string | undefined): Gradebook | undefined {
    const seen = store.school.classesOf(player()).find(({ id }) => id === classId)
    return seen && new Gradebook(store, grader, player(), seen)
  }

  return {
    async setResults(code) {
      if (classOfSet(code) === undefined) return null
      const grading = await grader.workAMoment([code])
      if (grading) return grading
      const book = gradebookOf(classOfSet(code))
      const [column] = book?.columns(code) ?? []
      return book && column ? { ...book.overview(code), ...resultsOf(column, book.pupils) } : null
    },

    async classProgress(id) {
      const grading = await grader.workAMoment(codesIn(id))
      if (grading) return grading
      const book = gradebookOf(id)
      return book ? { ...book.overview(), ...progressOf(book.columns(), book.pupils) } : null
    },

    async pupilReport({ class: classId, pupil: id }) {
      await grader.finish(codesIn(classId))
      const book = gradebookOf(classId)
      const [view, pupil] = [
        book?.pupils.find((each) => each.id === id),
        book?.roster.pupils.find((each) => each.id === id),
      ]
      if (!book || !view || !pupil) return null
      const columns = book.columns()
      const setsUnder = (alias: string): SetView[] =>
        columns
          .map(({ set }) => set)
          .filter(({ code }) => pupil.work.some((work) => work.set === code && senderOf(work) === alias))
      const isListed = (alias: string): boolean => pupil.lines.some((line) => line.pupil === alias)
      return {
        pupil: view,
        ownName: pupil.name,
        aliases: (book.overview().isKept ? aliasesOf(pupil) : []).map((alias) => ({
          ...alias,
          sets: isListed(alias.id) ? null : setsUnder(alias.id),
        })),
        sets: columns.map(({ set, attempts, absences }) => ({
          set,
          attempts: (attempts.get(id) ?? []).map(({ view }) => view),
          absence: absences.get(id) ?? null,
        })),
      }
    },

    async classReview({ code, attempt, index }) {
      const handIns = classOfSet(code) === undefined ? [] : store.handInsOf(code)
      const handIn = handIns.find((each) => attemptIdOf(each) === attempt)
      const record = handIn && recordsIn(handIn)[index]
      if (!record) return null
      const game = { ...gameView(gameOf(record)), secret: knownSecretOf(record) }
      return { game, review: await reviewOf(tools.coach, gameOf(record)) }
    },

    async exportResults({ of, format }) {
      const code = 'code' in of ? of.code : undefined
      const book = gradebookOf('code' in of ? classOfSet(of.code) : of.class)
      if (!book) return { kind: 'cancelled' }
      const file =
        code === undefined
          ? fileNameOf(classTitleOf(book.schoolClass), localDate(tools.now()))
          : fileNameOf(store.school.sets.get(code)?.name ?? 'HiLo', code)
      const path = await tools.chooseFileToWrite(`${file}.${format}`)
      if (path === null) return { kind: 'cancelled' }

      await grader.finish(book.sets.map((set) => set.code))
      const columns = book.columns(code)
      const contents = { pupils: book.pupils.length, waiting: book.countWaiting(code), unread: [] }
      if (format === 'pdf') {
        const { printoutOf } = await import('./printout')
        const title = [
          classTitleOf(book.schoolClass),
          ...(code === undefined ? [] : columns.map(({ set }) => titleOf(set))),
        ]
        const page = printoutOf(title.join(' · '), progressOf(columns, book.pupils), tools.now())
        return save(path, await tools.makePdf(page), contents)
      }
      const { classWorkbook } = await import('./workbook')
      return save(path, await classWorkbook(columns, progressOf(book.columns(), book.pupils)), contents)
    },
  }
}
