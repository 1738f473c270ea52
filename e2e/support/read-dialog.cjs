// Loaded before the app, to read and close a native dialog that comes before Playwright could attach.
const { dialog } = require('electron')
const { writeSync } = require('node:fs')

dialog.showMessageBox = async ({ message, detail }) => {
  writeSync(1, `${message} ${detail}`)
  return { response: 0, checkboxChecked: false }
}
