import type { HiLo } from './hilo'

/** Replies by key until the questions stop, falsely at the places given, and returns what was asked. */
export async function replyFor(hilo: HiLo, number: number, ...falseAt: number[]): Promise<number[]> {
  const asked: number[] = []
  let said = (await hilo.feedback.textContent()) ?? ''
  while (said.startsWith('Is it')) {
    const guess = Number(said.replace(/\D/g, ''))
    const saysHigh = guess > number !== falseAt.includes(asked.length)
    asked.push(guess)
    said = await hilo.answerTo(() => hilo.page.keyboard.press(guess === number ? 'c' : saysHigh ? 'h' : 'l'))
  }
  return asked
}
