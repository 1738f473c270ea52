// The yardstick: the least that an Electron app with a text field can be.
const { app, BrowserWindow } = require('electron')

// Otherwise the spell checker would download a dictionary.
app.on('session-created', (session) => session.setSpellCheckerLanguages([]))
void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 960, height: 640, useContentSize: true }).loadFile('index.html'))
