/** The page that becomes the PDF: the class on one sheet, and then a slip for each pupil. Shapes stand in for colour. */
import { escapeUTF8 as escaped } from 'entities/escape'
import {
  feedbackOf,
  headlineOf,
  nextStepOf,
  progressText,
  standingOf,
  titleOf,
} from '../../../shared/class-words'
import { direction, locale, t } from '../../../shared/messages'
import { formatTime } from '../../../shared/messages/format'
import type { SetView } from '../../../shared/views/class'
import type { ProgressRow } from '../../../shared/views/class-results'
import style from './printout.css?raw'
import type { ProgressTable } from './progress'

/** No more fit across a sheet. */
const MOST_SETS = 5

interface Printed {
  set: SetView
  index: number
}

export function printoutOf(title: string, { sets, rows, latest, first }: ProgressTable, now: number): string {
  const all = sets.map((set, index) => ({ set, index })).slice(0, latest ? latest.set + 1 : undefined)
  const recent = all.slice(-MOST_SETS)
  const start = all.find(({ index }) => index === first?.set)
  const shown = start && !recent.includes(start) ? [start, ...recent.slice(1)] : recent
  const headings = [t('class.column.pupil'), ...shown.map(({ set }) => titleOf(set)), t('class.column.next')]
  const headline = latest ? headlineOf(latest.headcount, first?.headcount) : [t('class.code.waiting')]
  const date = formatTime(now, { dateStyle: 'long' })

  return `<!doctype html>
    <html lang="${locale()}" dir="${direction()}">
    <meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>${escaped(title)}</title>
    <style>${style}</style>
    <header><h1>${text(title)}</h1><p>${text(date)}</p></header>
    <h2>${headline.map(text).join(' ')}</h2>
    <table>
      <thead><tr>${headings.map((heading) => `<th>${text(heading)}</th>`).join('')}</tr></thead>
      <tbody>${rows.map((row) => tableRow(row, shown, latest?.set)).join('')}</tbody>
    </table>
    <div class="slips">${rows.map((row) => slip(row, shown, `${text(title)} · ${text(date)}`)).join('')}</div>`
}

function tableRow(row: ProgressRow, sets: Printed[], latest: number | undefined): string {
  const rise = row.hasImproved ? ` <span aria-label="${escaped(t('class.improved'))}">↑</span>` : ''
  // Where a count of lessons or stars would crowd out the names, the mark stands for it.
  const isBrief = ({ set }: Printed): boolean => sets.length > 3 || set.chapters.length > 0
  const cells = sets.map(
    (each) => `<td>${standing(row, each, isBrief(each))}${each.index === latest ? rise : ''}</td>`,
  )
  return `<tr><th>${nameOf(row)}</th>${cells.join('')}<td>${text(nextStepOf(row))}</td></tr>`
}

function slip(row: ProgressRow, sets: Printed[], source: string): string {
  const results = sets.map((each) => `<dt>${text(titleOf(each.set))}</dt><dd>${standing(row, each)}</dd>`)
  const reminder = row.standing === 'missing' ? t('class.feedback.missing') : ''
  return `<section>
    <h3>${nameOf(row)}</h3>
    <small>${source}</small>
    <dl>${results.join('')}</dl>
    <p>${text(row.guidance ? feedbackOf(row.guidance) : reminder)}</p>
  </section>`
}

function standing({ cells }: ProgressRow, { set, index }: Printed, isBrief = false): string {
  const cell = cells[index] ?? 'missing'
  const kind = standingOf(cell)
  return `<span class="${kind}">${text(isBrief ? t(`class.standing.${kind}`) : progressText(set, cell))}</span>`
}

function nameOf({ pupil: { name, detail } }: ProgressRow): string {
  return detail === null ? text(name) : `${text(name)} · ${text(detail)}`
}

function text(words: string): string {
  return `<bdi>${escaped(words)}</bdi>`
}
