import { expect, test } from 'vitest'
import { choosersOf, MODE_FACTS } from '../../shared/modes'
import { SETTINGS } from '../../shared/settings'
import { CHOOSERS, MODES } from '../../shared/vocabulary'
import { open } from '../testing/harness'

test('every setting accepts its own default, and a chooser setting just the choosers of its mode', () => {
  expect(Object.values(SETTINGS).filter(({ initial, accepts }) => !accepts(initial))).toEqual([])
  for (const mode of MODES) {
    const name = MODE_FACTS[mode].chooserSetting
    expect(name ? CHOOSERS.filter(SETTINGS[name].accepts) : ['fair']).toEqual(choosersOf(mode))
  }
})

test('a change is stored for the computer or for the player, as its row says', async () => {
  const app = open()
  await app.call('changeSettings', { sound: false, showGuessCount: false })
  const reopened = open(app.folder)
  expect((await reopened.view()).settings).toMatchObject({ sound: false, showGuessCount: false })
  await reopened.call('addPlayer', 'Ada')
  expect((await reopened.view()).settings).toMatchObject({ sound: false, showGuessCount: true })
})

test('a wrong value, or a name that is no setting, changes nothing', async () => {
  const app = open()
  const { settings } = await app.view()
  const wrong = [
    { theme: 'pink' },
    { hiloBound: 1 },
    { sound: undefined },
    { screen: 'class' },
    { player: null },
  ]
  for (const changes of wrong)
    await expect(app.call('changeSettings', { showGuessCount: false, ...changes } as never)).rejects.toThrow()
  await expect(app.call('setBound', { name: 'theme' as never, text: '10' })).rejects.toThrow()
  expect((await app.view()).settings).toEqual(settings)
})
