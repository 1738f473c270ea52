import { bareProfile, hiloProfile, profileWithGame, sharedLargeProfile } from './support/profiles'
import { compare, repeat } from './support/report'
import { BARE, HILO, RunningApp } from './support/running-app'

/** Launches vary by more than the gap being measured, and are quick. */
const RUNS = 31
/** The folder of another built HiLo, such as the last release, to be launched in turn with this one. */
const OTHER_BUILD = process.env.BENCH_AGAINST

export async function launch(): Promise<void> {
  console.log('\nLaunch, until a key press is accepted: HiLo, then the bare window')
  const profiles = {
    empty: await hiloProfile(),
    large: await sharedLargeProfile(),
    bare: await bareProfile(),
  }
  const other = OTHER_BUILD && { app: OTHER_BUILD, profile: await profileWithGame(OTHER_BUILD) }
  const time = (app: string, profile: string) => RunningApp.use(app, profile, ({ launchMs }) => launchMs)
  const { empty, large, bare, before } = await repeat(
    async () => ({
      empty: await time(HILO, profiles.empty),
      large: await time(HILO, profiles.large),
      bare: await time(BARE, profiles.bare),
      before: other ? await time(other.app, other.profile) : NaN,
    }),
    RUNS,
  )
  compare('with no games, ms', empty, bare, (bare) => bare * 1.2)
  compare('with 100,000 games, ms', large, bare, (bare) => bare * 1.2)
  if (other) compare('with no games, then the other build, ms', empty, before, (before) => before)
}
