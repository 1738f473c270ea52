import { t } from '../../shared/messages'
import type { Notice } from '../../shared/views/data'

/** What a file holds, going by its name in any format. The first that fits is taken. */
const CONTENTS = [
  [/\.spare\./, 'spare'],
  [/\bsettings\./, 'settings'],
  [/\bplayers\./, 'players'],
  [/\b(unfinished|games)\./, 'unfinished'],
  [/\byou-choose\./, 'youChoose'],
  [/^history|\/games-[^/]*$/, 'history'],
] as const

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'upgrading':
    case 'history-lost':
      return t(`data.notice.${notice.kind}`)
    case 'saving-fails':
      return t(`data.notice.saving.${notice.cause}`)
    case 'folder-unreachable':
    case 'folder-is-file':
      return t(`data.notice.${notice.kind}`, { folder: notice.folder })
    case 'damaged':
      return t(`data.notice.damaged.${notice.recovered ? 'recovered' : notice.extent}`, {
        file: described(notice.file),
      })
    default:
      return t(`data.notice.${notice.kind}`, { file: described(notice.file) })
  }
}

function described(path: string): string {
  const contents = CONTENTS.find(([pattern]) => pattern.test(path))?.[1] ?? 'other'
  return t(`data.contents.${contents}`, { path })
}
