import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { scratchFolder } from '../testing/harness'
import { fileDialogs } from './file-dialogs'

const { folders, dialog } = vi.hoisted(() => ({
  folders: new Map<string, string>(),
  dialog: { showSaveDialog: vi.fn(), showOpenDialog: vi.fn() },
}))

vi.mock('electron', () => ({
  // For electron-store, which the scratch folder's module brings in.
  default: {},
  app: { getPath: (name: string) => folders.get(name) ?? expect.unreachable(`Failed to get '${name}' path`) },
  BrowserWindow: { getAllWindows: () => [{}] },
  dialog,
}))

const CHOSEN = join('gone', 'chosen')
let lastFolder: string | null
const { chooseFilesToRead, chooseFileToWrite } = fileDialogs({
  get: () => lastFolder,
  set: (folder) => (lastFolder = folder),
})

beforeEach(() => {
  lastFolder = null
  folders.set('home', 'home').set('documents', 'documents')
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: CHOSEN })
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [CHOSEN] })
})

test.each(['csv', 'json', 'xlsx', 'txt', 'pdf'])(
  'a .%s file is offered in Documents, as that type',
  async (type) => {
    await chooseFileToWrite(`a.csv.${type}`)
    expect(dialog.showSaveDialog.mock.lastCall?.[1]).toMatchObject({
      defaultPath: join('documents', `a.csv.${type}`),
      filters: [{ extensions: [type] }],
    })
  },
)

test('with no Documents folder, both dialogs open in the home folder', async () => {
  folders.delete('documents')
  expect([await chooseFileToWrite('a.csv'), await chooseFilesToRead('backup')]).toEqual([CHOSEN, [CHOSEN]])
  expect(dialog.showSaveDialog.mock.lastCall?.[1].defaultPath).toBe(join('home', 'a.csv'))
  expect(dialog.showOpenDialog.mock.lastCall?.[1].defaultPath).toBe('home')
})

test('a suggested name has no direction marks', async () => {
  await chooseFileToWrite('\u2068Sam\u2069.csv')
  expect(dialog.showSaveDialog.mock.lastCall?.[1].defaultPath).toBe(join('documents', 'Sam.csv'))
})

test('a cancelled dialog gives no file', async () => {
  dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' })
  dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] })
  expect([await chooseFileToWrite('a.csv'), await chooseFilesToRead('hand-ins')]).toEqual([null, []])
  expect(lastFolder).toBeNull()
})

test('a dialog opens where the last choice was made, unless that folder has gone', async () => {
  const [saved, opened] = [scratchFolder(), scratchFolder()]
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(saved, 'a.csv') })
  await chooseFileToWrite('a.csv')
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [opened] })
  await chooseFilesToRead('folder')
  expect(dialog.showOpenDialog.mock.lastCall?.[1].defaultPath).toBe(saved)
  await chooseFileToWrite('b.csv')
  expect(dialog.showSaveDialog.mock.lastCall?.[1].defaultPath).toBe(join(opened, 'b.csv'))

  lastFolder = join(saved, 'gone')
  await chooseFilesToRead('backup')
  expect(dialog.showOpenDialog.mock.lastCall?.[1].defaultPath).toBe('documents')
})

test('the dialog for hand-ins shows what school systems deliver', async () => {
  await chooseFilesToRead('hand-ins')
  expect(dialog.showOpenDialog.mock.lastCall?.[1].filters[0].extensions).toEqual(
    expect.arrayContaining(['txt', 'html', 'zip', 'docx', 'xlsx', 'eml']),
  )
})
