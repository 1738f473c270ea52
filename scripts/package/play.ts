import { expect, type Page } from '@playwright/test'

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click()
}

export async function winHiLo(page: Page): Promise<void> {
  const field = page.getByRole('textbox', { name: 'Guess a number:' })
  const feedback = page.locator('#feedback')
  await press(page, 'New Game')
  await expect(feedback).toContainText('between 1 and 1000')
  for (let least = 1, greatest = 1000; least <= greatest;) {
    const guess = Math.floor((least + greatest) / 2)
    await field.fill(String(guess))
    await field.press('Enter')
    await expect(feedback).toHaveText(new RegExp(`^\\s*${guess} is`))
    const reply = await feedback.innerText()
    if (reply.includes('is correct')) return
    if (reply.includes('is low')) least = guess + 1
    else greatest = guess - 1
  }
  throw new Error('No number fits the replies.')
}
