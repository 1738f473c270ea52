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
  const flag = args.findLastIndex((arg) => arg === '--lang' || arg.startsWith('--lang='))
  if (flag < 0) return null
  return (args[flag] === '--lang' ? args[flag + 1] : args[flag]?.slice('--lang='.length)) ?? ''
}
