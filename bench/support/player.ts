/** Plays HiLo through its window. */
import type { RunningApp } from './running-app'

export type Game = 'HiLo' | 'Hot/Cold'

/** Enters a guess, and gives the time that its reply took. */
export type Guesser = (guess: number) => Promise<number>

/** With real keys and a player's pause, timed until the reply is painted. */
export function typing(app: RunningApp): Guesser {
  return async (guess) => {
    await app.send('Input.insertText', { text: String(guess) })
    return app.timeKey('Enter', '#feedback')
  }
}

/** With no pause, timed until the reply is in the page. The guess is saved by then, and no frame is waited for. */
export function submitting(app: RunningApp): Guesser {
  return (guess) =>
    app.run(async (guess) => {
      const field = document.querySelector<HTMLInputElement>('input:focus')
      const feedback = document.querySelector('#feedback')
      if (!field || !feedback) throw new Error('The guess field has lost the focus')
      field.value = String(guess)
      field.dispatchEvent(new Event('input', { bubbles: true }))
      const start = performance.now()
      await new Promise((answered) => {
        const observer = new MutationObserver(() => answered(observer.disconnect()))
        observer.observe(feedback, { childList: true })
        field.form?.requestSubmit()
      })
      return performance.now() - start
    }, guess)
}

/** Clicks a button, if one is named, and gives the time until a frame is painted in which `selector` matches. */
export function click(app: RunningApp, label: string | null, selector: string): Promise<number> {
  return app.run(
    async (label, selector) => {
      async function until<Found>(find: () => Found | null | undefined, wanted: string): Promise<Found> {
        for (const start = performance.now(); performance.now() - start < 30_000;) {
          const found = find()
          if (found) return found
          await new Promise(requestAnimationFrame)
        }
        throw new Error(`There is no ${wanted} in: ${document.body.innerText}`)
      }
      const named = () =>
        [...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === label)
      const button = label === null ? null : await until(named, `button ${label}`)
      const start = performance.now()
      button?.click()
      await until(() => document.querySelector(selector), selector)
      await new Promise((painted) => setTimeout(painted))
      return performance.now() - start
    },
    label,
    selector,
  )
}

export function choose(app: RunningApp, label: string, value: string): Promise<void> {
  return app.run(
    (label, value) => {
      const menu = [...document.querySelectorAll('select')].find(
        ({ labels, ariaLabel }) => (ariaLabel ?? labels[0]?.textContent) === label,
      )
      if (!menu) throw new Error(`There is no menu ${label}`)
      menu.value = value
      menu.dispatchEvent(new Event('change', { bubbles: true }))
    },
    label,
    value,
  )
}

/** Wins the game in progress, waits for its review and starts the next. Gives the time of each guess. */
export async function winGame(app: RunningApp, game: Game, guess: Guesser): Promise<number[]> {
  const times = await (game === 'HiLo' ? halve(app, guess) : followHints(app, guess))
  await click(app, null, '#review-sum')
  await click(app, 'New Game', 'main:not(:has(#review-sum)) input:focus')
  return times
}

export async function goTo(app: RunningApp, game: Game): Promise<void> {
  const isHotCold = ':has([aria-label=Board])'
  await click(app, game, `main${game === 'HiLo' ? `:not(${isHotCold})` : isHotCold} input:focus`)
}

async function halve(app: RunningApp, guess: Guesser, least = 1, greatest = 1000): Promise<number[]> {
  const middle = Math.floor((least + greatest) / 2)
  const time = await guess(middle)
  const reply = await textOf(app, '#feedback')
  if (reply.includes('is low')) return [time, ...(await halve(app, guess, middle + 1, greatest))]
  if (reply.includes('is high')) return [time, ...(await halve(app, guess, least, middle - 1))]
  if (reply.includes('is correct')) return [time]
  throw new Error(`${middle} got the reply: ${reply}`)
}

async function followHints(app: RunningApp, guess: Guesser): Promise<number[]> {
  await click(app, 'Hint', '#hint')
  const time = await guess(parseInt((await textOf(app, '#hint')).slice('Try '.length)))
  const reply = await textOf(app, '#feedback')
  if (reply.includes('Your guess is')) return [time, ...(await followHints(app, guess))]
  if (reply.includes('Congratulations')) return [time]
  throw new Error(`A hint got the reply: ${reply}`)
}

function textOf(app: RunningApp, selector: string): Promise<string> {
  return app.run((selector) => document.querySelector(selector)?.textContent ?? '', selector)
}
