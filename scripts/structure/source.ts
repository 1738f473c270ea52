/** Reads the shape of the source, types and Svelte files included, which ESLint's rules do not see. */
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import ts from 'typescript'

export type Source = Map<string, string>

/** The text of each file of the product, by its path. */
export function readSource(folder: string): Source {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.(ts|svelte|css)$/.test(file) && !file.includes('testing'))
    .map((file) => join(folder, file))
  return new Map(files.map((file) => [file, readFileSync(file, 'utf8')]))
}

/** Each chain of imports that leads back to where it began. */
export function circlesIn(source: Source): string[] {
  const circles: string[] = []
  const seen = new Set<string>()
  function visit(file: string, path: string[]): void {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '))
    if (seen.has(file)) return
    seen.add(file)
    for (const imported of importsOf(file, source)) visit(imported, [...path, file])
  }
  for (const file of source.keys()) visit(file, [])
  return circles
}

/** The names that more than one component has, or more than one exported type or class. */
export function sharedNamesIn(source: Source): string[] {
  const names = [...source].flatMap(([file, text]) =>
    file.endsWith('.svelte')
      ? basename(file)
      : (text.match(/(?<=^export (?:type|interface|class) )\w+/gm) ?? []),
  )
  return [...new Set(names.filter((name, index) => names.indexOf(name) !== index))]
}

function importsOf(file: string, source: Source): string[] {
  const { importedFiles } = ts.preProcessFile(source.get(file) ?? '')
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName))
    .flatMap((path) => [path, `${path}.ts`, join(path, 'index.ts')].find((each) => source.has(each)) ?? [])
}
