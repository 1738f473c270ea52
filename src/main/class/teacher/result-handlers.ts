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
import type { ClassTools } from '../tools'
import { attemptIdOf } from './attempts'
import { Grader } from './grader'
import { Markbook } from './markbook'
import { progressOf } from './progress'
import type { Register } from './register'
import { resultsOf } from './results'
import { PUPILS } from './stored'

export function resultHandlers(register: Register, tools: ClassTools): HandlersOf<typeof RESULT_CALLS> {
  const grader = new Grader(register.handIns, tools.bulkCoach)
  const player = (): string => tools.players.current.id
  const codesIn = (classId: string): string[] =>
    register.sets.seenBy(player(), classId).map(({ code }) => code)

  /** Null for a class that the player does not see. */
  function markbookOf(classId: string | undefined): Markbook | null {
    const isSeen = classId !== undefined && register.classesOf(player()).includes(classId)
    return isSeen ? new Markbook(register, grader, player(), classId) : null
  }

  return {
    async setResults(code) {
      if (!register.setOf(player(), code)) return null
      const grading = await grader.workAMoment([code])
      if (grading) return grading
      const stored = register.setOf(player(), code)
      const book = markbookOf(stored?.classId)
      const [column] = book?.columns(code) ?? []
      if (!stored || !book || !column) return null
      const overview = {
        class: book.class,
        isKept: book.isKept,
        pupils: book.pupils,
        hidesNames: stored.hidesNames,
      }
      return { ...overview, ...resultsOf(column, book.pupils) }
    },

    async classProgress(id) {
      const grading = await grader.workAMoment(codesIn(id))
      if (grading) return grading
      const book = markbookOf(id)
      if (!book) return null
      const hidesNames = book.sets.some((set) => set.hidesNames)
      return {
        class: book.class,
        isKept: book.isKept,
        pupils: book.pupils,
        hidesNames,
        ...progressOf(book.columns(), book.pupils),
      }
    },

    async pupilReport(id) {
      const classId = register.profile.collection(PUPILS).get(id)?.classId
      if (classId !== undefined) await grader.finish(codesIn(classId))
      const book = markbookOf(classId)
      const pupil = book?.pupils.find((each) => each.id === id)
      if (!book || !pupil) return null
      const columns = book.columns()
      const setsWith = (key: string): SetView[] =>
        columns.map(({ set }) => set).filter(({ code }) => register.sets.get(code)?.tagKeys?.includes(key))
      return {
        pupil,
        ownName: book.roster.pupils.get(id)?.name ?? pupil.name,
        tags: (book.isKept ? book.roster.tagsOf(id) : []).map(({ key, name }) => ({
          key,
          name: name ?? '',
          sets: setsWith(key),
        })),
        sets: columns.map(({ set, attempts }) => ({
          set,
          attempts: (attempts.get(id) ?? []).map(({ view }) => view),
        })),
      }
    },

    async classReview({ code, attempt, index }) {
      const handIns = register.setOf(player(), code) ? register.handIns.of(code) : []
      const handIn = handIns.find((each) => attemptIdOf(each) === attempt)
      const record = handIn && recordsIn(handIn)[index]
      if (!record) return null
      const game = { ...gameView(gameOf(record)), secret: knownSecretOf(record) }
      return { game, review: await reviewOf(tools.coach, gameOf(record)) }
    },

    async exportResults({ of, format }) {
      const code = 'code' in of ? of.code : undefined
      const book = markbookOf('code' in of ? register.setOf(player(), of.code)?.classId : of.class)
      if (!book) return { kind: 'cancelled' }
      const file =
        code === undefined
          ? fileNameOf(classTitleOf(book.class), localDate(tools.now()))
          : fileNameOf(register.sets.get(code)?.name ?? 'HiLo', code)
      const path = await tools.chooseFileToWrite(`${file}.${format}`)
      if (path === null) return { kind: 'cancelled' }

      await grader.finish(book.sets.map((set) => set.code))
      const columns = book.columns(code)
      const contents = { pupils: book.pupils.length, unread: [] }
      if (format === 'pdf') {
        const { printoutOf } = await import('./printout')
        const title = [
          classTitleOf(book.class),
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
