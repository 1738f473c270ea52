import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as v from 'valibot'
import { DECISION_SCHEMAS } from '../class/store/decisions'
import { SETTINGS } from '../../shared/settings'
import { FORMAT_VERSION } from './format'
import { recordSchema } from './schemas'

const modules = import.meta.glob(['../**/*.ts', '!**/*.test.ts', '!**/testing/**'])

/** Each stored list's schema, found by reading the source, so that a new one cannot be forgotten. */
async function storedSchemas() {
  const schemas = { records: recordSchema }
  for (const [file, load] of Object.entries(modules)) {
    const text = readFileSync(join(import.meta.dirname, file), 'utf8')
    for (const [, name] of text.matchAll(/^(?:export )?const (\w+): CollectionSpec</gm)) {
      const spec = (await load())[name]
      expect(spec, `${file} must export ${name}`).toBeDefined()
      schemas[spec.name] = spec.schema
    }
  }
  // These choose their schemas as they read.
  delete schemas.classDecisions
  for (const [kind, schema] of DECISION_SCHEMAS) schemas[`classDecisions.${kind}`] = schema
  for (const [name, { initial }] of Object.entries(SETTINGS))
    schemas[`settings.${name}`] = { type: typeof initial }
  return schemas
}

/** A line for each field, with all that the schema says of it but the code of its checks. */
function linesOf(schema, path: string): string[] {
  const { type, options, literal, requirement, message, entries } = schema
  if (type === 'lazy') throw new Error(`The schema of ${path} cannot be read`)
  const values = [type === 'picklist' ? options : literal, requirement, message, schema.default]
  const facts = values.filter((value) => !['undefined', 'function'].includes(typeof value)).map(String)
  const inner = [schema.wrapped, schema.item, schema.value, schema.items, type !== 'picklist' && options]
  return [
    [path, type, ...facts].join(' '),
    ...Object.entries(entries ?? {}).flatMap(([field, each]) => linesOf(each, `${path}.${field}`)),
    ...[...inner, schema.pipe?.slice(1)].flat().flatMap((each) => (each?.kind ? linesOf(each, path) : [])),
  ]
}

// An older release drops a field or a value that it does not know. So once a format is released, its file never
// changes: raise FORMAT_VERSION, read the old format in `transfer`, and run this test with `--update`.
test('what is stored changes only together with the format', async () => {
  const lines = Object.entries(await storedSchemas()).flatMap(([name, schema]) => linesOf(schema, name))
  const text = `${[...new Set(lines)].sort().join('\n')}\n`
  await expect(text).toMatchFileSnapshot(`../testing/fixtures/schemas-format-${FORMAT_VERSION}.txt`)
})

test('a new field, a new choice and another type are each seen', () => {
  const list = (fields) => linesOf(v.pipe(v.array(v.optional(v.object(fields))), v.readonly()), 'list').join()
  const lesson = v.picklist(['middle'])
  const variants = [
    { lesson },
    { lesson, at: v.number() },
    { lesson: v.picklist(['middle', 'build']) },
    { lesson: v.string() },
  ]
  expect(new Set(variants.map(list)).size).toBe(variants.length)
})
