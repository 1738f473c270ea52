import { bareProfile, hiloProfile, sharedLargeProfile } from './support/profiles'
import { compare, repeat } from './support/report'
import { BARE, HILO, RunningApp } from './support/running-app'

/** Launches vary by more than the gap being measured, and are quick. */
const RUNS = 31

export async function launch(): Promise<void> {
  console.log('\nLaunch, until a key press is accepted: HiLo, then the bare window')
  const profiles = {
    empty: await hiloProfile(),
    large: await sharedLargeProfile(),
    bare: await bareProfile(),
  }
  const time = (app: string, profile: string) => RunningApp.use(app, profile, ({ launchMs }) => launchMs)
  const { empty, large, bare } = await repeat(
    async () => ({
      empty: await time(HILO, profiles.empty),
      large: await time(HILO, profiles.large),
      bare: await time(BARE, profiles.bare),
    }),
    RUNS,
  )
  compare('with no games, ms', empty, bare, (bare) => bare * 1.2)
  compare('with 100,000 games, ms', large, bare, (bare) => bare * 1.2)
}
