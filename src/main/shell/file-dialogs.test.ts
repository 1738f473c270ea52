import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { chooseFilesToRead, chooseFileToWrite } from './file-dialogs'

const { folders, dialog } = vi.hoisted(() => ({
  folders: new Map<string, string>(),
  dialog: { showSaveDialog: vi.fn(), showOpenDialog: vi.fn() },
}))

vi.mock('electron', () => ({
  app: { getPath: (name: string) => folders.get(name) ?? expect.unreachable(`Failed to get '${name}' path`) },
  BrowserWindow: { getAllWindows: () => [{}] },
  dialog,
}))

beforeEach(() => {
  folders.set('home', 'home').set('documents', 'documents')
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: 'chosen' })
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: ['chosen'] })
})

test.each(['csv', 'json', 'xlsx', 'txt'])(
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
  expect([await chooseFileToWrite('a.csv'), await chooseFilesToRead('backup')]).toEqual([
    'chosen',
    ['chosen'],
  ])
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
})
