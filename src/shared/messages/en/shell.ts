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
  'fileType.handIns': 'Files with hand-ins',
  'fileType.pdf': 'PDF document',
  'fileType.any': 'All files',

  // In a dialog, when no window can be opened. One of the reasons follows.
  'start.failed': 'HiLo cannot start.',
  'start.unreachable':
    'HiLo cannot reach its data folder, {folder}. If it is on a network or a USB stick, connect that and start HiLo again. Otherwise, show this message to whoever looks after this computer.',
  'start.read-only':
    'HiLo cannot save in its data folder, {folder}, which may be read-only or full. Ask whoever looks after this computer to let you save there, or to give HiLo another folder.',
  'start.in-use':
    'HiLo cannot have its data folder, {folder}, to itself. It is probably open on another computer with the same login. Close it there and try again, or ask whoever looks after this computer to give HiLo a folder on this one.',
  'start.unnamed':
    'HiLo was started with --user-data-dir, but no folder follows it. Ask whoever looks after this computer to correct the shortcut.',
  'start.unexpected':
    'Something went wrong while it was starting. Try again. If this goes on, install HiLo again, which keeps your games.',
} as const
