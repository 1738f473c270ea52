/**
 * Asks again whenever what `ask` reads changes. `current` is undefined until the latest question is answered, and
 * null if that failed.
 */
export function latestAnswer<Answer>(ask: () => Promise<Answer>): {
  readonly current: Answer | null | undefined
} {
  let answer = $state.raw<Answer | null>()
  $effect(() => {
    let isLatest = true
    answer = undefined
    void ask()
      .catch(() => null)
      .then((given) => isLatest && (answer = given))
    return () => (isLatest = false)
  })
  return {
    get current() {
      return answer
    },
  }
}
