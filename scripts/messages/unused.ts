/**
 * The keys that no source names. A key counts as named where it is written whole, or where a template such as
 * `screen.${id}` fits it and what would fill the template is a word of the source too.
 */
export function unusedKeys(keys: string[], source: string): string[] {
  const words = new Set(source.match(/[\w-]+/g))
  const templates = (source.match(/(?<=`)[\w-]+\.[\w.-]*(\$\{[^`{}]+\}[\w.-]*)+(?=`)/g) ?? []).map(
    (template) =>
      new RegExp(
        `^${template
          .split(/\$\{.+?\}/)
          .map(escapeDots)
          .join('([\\w.-]+)')}$`,
      ),
  )
  const fits = (key: string, template: RegExp): boolean => {
    const fillings = template.exec(key)?.slice(1)
    return fillings?.flatMap((filling) => filling.split('.')).every((word) => words.has(word)) ?? false
  }
  return keys.filter((key) => !source.includes(`'${key}'`) && !templates.some((each) => fits(key, each)))
}

function escapeDots(text: string): string {
  return text.replaceAll('.', '\\.')
}
