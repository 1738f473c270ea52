import { resolve } from 'node:path'

/** The text given with `--code`, or null without that flag. A code typed with spaces comes as several words. */
export function codeArgument(args: readonly string[]): string | null {
  const flag = args.findIndex((arg) => arg === '--code' || arg.startsWith('--code='))
  if (flag < 0) return null
  const rest = args.slice(flag + 1)
  const nextFlag = rest.findIndex((arg) => arg.startsWith('--'))
  const words = nextFlag < 0 ? rest : rest.slice(0, nextFlag)
  return [args[flag]?.slice('--code='.length), ...words].join(' ').trim()
}

/** The text given with the last `--lang`, or null without that flag. */
export function languageArgument(args: readonly string[]): string | null {
  return lastValueOf('--lang', args)
}

/** The full path given with the last `--hand-in-folder`, or null without one. */
export function handInFolderArgument(args: readonly string[]): string | null {
  const path = lastValueOf('--hand-in-folder', args)
  return path && !path.startsWith('--') ? resolve(path) : null
}

function lastValueOf(name: string, args: readonly string[]): string | null {
  const flag = args.findLastIndex((arg) => arg === name || arg.startsWith(`${name}=`))
  if (flag < 0) return null
  return (args[flag] === name ? args[flag + 1] : args[flag]?.slice(name.length + 1)) ?? ''
}
