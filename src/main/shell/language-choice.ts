/**
 * The first language among those asked for that the app has, whatever its region or script.
 * @param wanted Tags such as `de-AT` or `zh_CN.UTF-8`, the most wanted first.
 */
export function firstAvailable(wanted: readonly string[], codes: readonly string[]): string | undefined {
  return wanted
    .map(
      (tag) =>
        tag
          .trim()
          .toLowerCase()
          .split(/[-_.@]/)[0] ?? '',
    )
    .find((code) => codes.includes(code))
}
