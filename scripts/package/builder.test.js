// The installers for Windows and macOS cannot be built here, so these hold HiLo's part against electron-builder's own code.
import { findIdentity } from 'app-builder-lib/out/codeSign/macCodeSign.js'
import { MacTargetHelper } from 'app-builder-lib/out/mac/MacTargetHelper.js'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { keepKeychainUnused, packInTemporaryFolder } from './mac.js'
import { withShortcutFlags } from './msi.js'

const builderFile = (path) => readFileSync(join('node_modules/app-builder-lib', path), 'utf8')

test('with no certificate named, the .pkg takes none from the keychain', async () => {
  for (const name of ['CSC_LINK', 'CSC_NAME', 'CSC_IDENTITY_AUTO_DISCOVERY']) vi.stubEnv(name, undefined)
  onTestFinished(() => void vi.unstubAllEnvs())
  keepKeychainUnused(process.env)
  expect(await findIdentity('Developer ID Installer', null)).toBeNull()

  const signing = { CSC_LINK: 'certificate.p12' }
  keepKeychainUnused(signing)
  expect(signing).toEqual({ CSC_LINK: 'certificate.p12' })
})

test('the Mac installers reach a folder whose path electron-builder refuses', async () => {
  const destination = mkdtempSync(join(tmpdir(), "O'Neil & $on "))
  onTestFinished(() => rmSync(destination, { recursive: true }))
  const check = (folder) => MacTargetHelper.assertSafePathForCommandUsage(folder, 'output')
  expect(() => check(destination)).toThrow('shell-special')

  let used = ''
  await packInTemporaryFolder(destination, async (output) => {
    check((used = output))
    writeFileSync(join(output, 'HiLo.pkg'), '')
    return [join(output, 'HiLo.pkg')]
  })
  expect(readdirSync(destination)).toEqual(['HiLo.pkg'])
  expect(existsSync(used)).toBe(false)
})

test('both shortcuts of the .msi carry its FLAGS', () => {
  const shortcuts = builderFile('out/targets/MsiTarget.js').match(/<Shortcut .*?>/g)
  const project = withShortcutFlags(builderFile('templates/msi/template.xml') + shortcuts.join('\n'))
  expect(project.match(/<Shortcut Arguments="\[FLAGS\]" /g)).toHaveLength(2)
  expect(project.match(/<Property Id="FLAGS"/g)).toHaveLength(1)
  expect(() => withShortcutFlags('<Wix/>')).toThrow('no flags')
})

test('the .exe deletes the copy of itself that it makes', () => {
  const copy = /copyFile "\$EXEPATH" (".*")/.exec(builderFile('templates/nsis/include/installer.nsh'))[1]
  expect(builderFile('templates/nsis/installSection.nsh')).toMatch(
    /installApplicationFiles.*!insertmacro customInstall/s,
  )
  expect(readFileSync('resources/installer.nsh', 'utf8')).toContain(`Delete ${copy}`)
})
