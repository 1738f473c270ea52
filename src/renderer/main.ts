// First, so that a component's own styles come after them whether it is loaded now or later.
import './styles/font.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { mount, unmount } from 'svelte'
import App from './App.svelte'
import { call } from './client.svelte'
import { catchFaults } from './failure/last-resort'
import { keepFocus } from './focus'
import { ignoreStrayPresses } from './presses'
import { followZoom } from './zoom'

let drawn: ReturnType<typeof mount> | undefined

async function draw(): Promise<void> {
  await call('view')
  if (drawn) await unmount(drawn)
  drawn = mount(App, { target: document.body })
}

followZoom()
keepFocus()
ignoreStrayPresses()
catchFaults(draw)
void draw()
