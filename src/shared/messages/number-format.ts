const formats = new Map<string, Intl.NumberFormat>()

/** Formats are kept, because making one costs far more than using it and a table can have thousands of cells. */
export function numberFormat(locale: string, options: Intl.NumberFormatOptions = {}): Intl.NumberFormat {
  const key = locale + JSON.stringify(options)
  // 1000, then 10,000 and up.
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, { useGrouping: 'min2', ...options })
  formats.set(key, format)
  return format
}
