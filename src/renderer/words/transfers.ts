import { t } from '../../shared/messages'
import { formatList } from '../../shared/messages/format'
import type { ClassGains, FileContents, Gain, TransferRefusal, TransferResult } from '../../shared/views/data'

/** What came of an export, a backup or a restore, in paragraphs. */
export function transferLines(result: TransferResult): string[] {
  switch (result.kind) {
    case 'cancelled':
    case 'namesakes':
      return []
    case 'written': {
      const lines = [savedLine(result)]
      if ('waiting' in result && result.waiting > 0)
        lines.push(t('class.question.leftOut', { count: result.waiting }))
      if (result.unread.length > 0) lines.push(t('data.written.unread', { files: formatList(result.unread) }))
      return lines
    }
    case 'refused':
      return [`${refusalText(result.refusal)} ${t('data.refused.unchanged')}`]
    case 'restored': {
      const lines = [
        ...result.merged.map((names) => t('players.merge.done', names)),
        ...result.gains.flatMap(gainLines),
        ...classLines(result.classes),
      ]
      if (result.unread.length > 0)
        return [t('data.restored.unread', { files: formatList(result.unread) }), ...lines]
      if (!result.isSaved) return [t('data.restored.unsaved'), ...lines]
      return lines.length > 0 ? lines : [t('data.restored.nothing')]
    }
  }
}

export function isProblem(result: TransferResult): boolean {
  if (result.kind === 'restored' && !result.isSaved) return true
  return result.kind === 'refused' || ('unread' in result && result.unread.length > 0)
}

function savedLine(saved: FileContents & { file: string }): string {
  const { file } = saved
  if ('pupils' in saved) return t('data.written.results', { pupils: saved.pupils, file })
  const { games, classes } = saved
  return classes?.sets
    ? t('data.written.withSets', { games, file, ...classes })
    : t('data.written', { games, file })
}

function classLines(gains: ClassGains): string[] {
  const kinds = [
    'setsAdded',
    'setsChanged',
    'setsRemoved',
    'handIns',
    'pupilsAdded',
    'pupilsChanged',
    'keptOut',
  ] as const
  const sentences = kinds
    .filter((kind) => gains[kind] > 0)
    .map((kind) => t(`data.classes.${kind}`, { count: gains[kind] }))
  return sentences.length > 0 ? [sentences.join(' ')] : []
}

function gainLines(gain: Gain): string[] {
  const name = gain.label
  const kinds = (['games', 'unfinished', 'stars', 'others'] as const).filter((kind) => gain[kind] > 0)
  const things = formatList(kinds.map((kind) => t(`data.gain.${kind}`, { count: gain[kind] })))
  const lines: string[] = []
  if (kinds.length > 0)
    lines.push(t(gain.isNew ? 'data.restored.addedWith' : 'data.restored.gained', { name, things }))
  else if (gain.isNew) lines.push(t('data.restored.added', { name }))
  if (gain.laterAttempts > 0) lines.push(t('data.restored.later', { name, count: gain.laterAttempts }))
  if (gain.leftOut > 0) lines.push(t('data.restored.leftOut', { name, count: gain.leftOut }))
  return lines
}

function refusalText(refusal: TransferRefusal): string {
  switch (refusal.kind) {
    case 'too-large':
    case 'would-be-too-large':
      return t(`data.refused.${refusal.kind}`, { megabytes: refusal.megabytes })
    case 'unreadable':
    case 'unwritable':
      return `${t(`data.refused.${refusal.kind}`)} ${t(`data.trouble.${refusal.cause}`)}`
    case 'no-list':
      return t('data.refused.no-list', { list: refusal.list })
    case 'entry':
      return t('data.refused.entry', { ...refusal, fault: t(`data.fault.${refusal.fault}`) })
    case 'field':
      return t('data.refused.entry', {
        ...refusal,
        fault: t(`data.field.${refusal.fault}`, { field: refusal.field }),
      })
    default:
      return t(`data.refused.${refusal.kind}`)
  }
}
