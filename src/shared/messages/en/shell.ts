/** Menus, native dialogs and the entry in the system's menu. */
export const shell = {
  // The letter after & opens the menu with Alt. Give each menu its own, as in 游戏(&G) where the script has none.
  'menu.game': '&Game',
  'menu.edit': '&Edit',
  'menu.view': '&View',
  'menu.help': '&Help',
  'menu.newGame': 'New Game',
  'menu.gameCode': 'Game code…',
  'menu.players': 'Players…',
  'menu.settings': 'Settings…',
  'menu.howToPlay': 'How to play',

  // Every program has these, so use the words that the systems use.
  'menu.about': 'About HiLo',
  'menu.quit': 'Quit',
  'menu.quitOnWindows': 'Exit',
  'menu.undo': 'Undo',
  'menu.redo': 'Redo',
  'menu.cut': 'Cut',
  'menu.copy': 'Copy',
  'menu.paste': 'Paste',
  'menu.delete': 'Delete',
  'menu.selectAll': 'Select All',
  'menu.resetZoom': 'Actual Size',
  'menu.zoomIn': 'Zoom In',
  'menu.zoomOut': 'Zoom Out',
  'menu.togglefullscreen': 'Toggle Full Screen',

  // Only on macOS.
  'menu.quitOnMac': 'Quit HiLo',
  'menu.services': 'Services',
  'menu.hide': 'Hide HiLo',
  'menu.hideOthers': 'Hide Others',
  'menu.unhide': 'Show All',
  'menu.close': 'Close Window',
  'menu.window': 'Window',
  'menu.minimize': 'Minimize',
  'menu.zoom': 'Zoom',
  'menu.front': 'Bring All to Front',

  'about.text': 'Number-guessing games with a coach. MIT licence.',

  // Kinds of file, in the dialogs that open and save them.
  'fileType.csv': 'Spreadsheet (CSV)',
  'fileType.xlsx': 'Spreadsheet (Excel)',
  'fileType.json': 'HiLo backup',
  'fileType.txt': 'Text file',
  'fileType.any': 'All files',
} as const
