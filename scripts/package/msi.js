/**
 * Adds the property FLAGS to the .msi's WiX project. What a technician gives it goes into both shortcuts.
 * @param {string} project
 */
export function withShortcutFlags(project) {
  if (!project.includes('<Shortcut ') || !project.includes('<Property '))
    throw new Error('electron-builder’s WiX project has changed, and its shortcuts would carry no flags.')
  return project
    .replace('<Property ', '<Property Id="FLAGS" Secure="yes"/>\n    $&')
    .replaceAll('<Shortcut ', '$&Arguments="[FLAGS]" ')
}
