import { codeFor, test } from '../support/fixture'
import { LONGEST_NAME, tour } from '../support/tour'

test(
  'Settings, help, game codes and players, with the longest name',
  tour(async ({ hilo, stopAt, stopAtDialog }) => {
    await hilo.addPlayer(LONGEST_NAME)
    await hilo.enterCode(codeFor('hilo', 100, 73))
    await hilo.guess(73)

    await hilo.go('Settings')
    await hilo.button('Reset').waitFor()
    await stopAt('Settings')
    await hilo.button('Reset').click()
    await stopAtDialog('Reset', 'cannot be undone')
    await hilo.button('How to play').click()
    await stopAtDialog('How to play', 'binary search')
    await hilo.button('Game code').click()
    await hilo.button('Play this code').click()
    await hilo.textbox('Secret number').fill('7')
    await hilo.button('Make a code').click()
    await stopAtDialog('game codes', 'Copy code')
    await hilo.button(/^Player:/).click()
    await stopAtDialog('players', 'Who is playing?')
    await hilo.editPlayer(LONGEST_NAME)
    await hilo.button(`Delete ${LONGEST_NAME}`).click()
    await stopAtDialog('deleting a player', 'cannot be undone')
    await stopAtDialog('editing a player', 'New name')
  }),
)
