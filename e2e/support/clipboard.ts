import { expect } from '@playwright/test'
import type { HiLo } from './hilo'

export async function copyResult(hilo: HiLo): Promise<string> {
  await hilo.button('Copy result').click()
  await expect(hilo.page.getByText('Copied')).toBeVisible()
  return hilo.app.evaluate(({ clipboard }) => clipboard.readText())
}
