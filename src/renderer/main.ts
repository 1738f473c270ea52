// First, so that a component's own styles come after them whether it is loaded now or later.
import './styles/font.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/layout.css'
import './styles/controls.css'
import { mount } from 'svelte'
import type { Bridge } from '../shared/bridge'
import App from './App.svelte'
import { send } from './client.svelte'
import { catchFaults } from './failure/last-resort'
import { keepFocus } from './focus'
import { ignoreStrayPresses } from './presses'
import { listenForUndo } from './undo'

declare const hilo: Bridge

followZoom()
addEventListener('resize', followZoom)
keepFocus()
ignoreStrayPresses()
listenForUndo()
catchFaults()
// A form makes a call in its `onsubmit`, and never leaves the page.
addEventListener('submit', (event) => event.preventDefault())
void send('view').then(() => mount(App, { target: document.body }))

/**
 * The root size follows the viewport, which shrinks as the page is zoomed, so by itself it would undo the zoom.
 * This hands the zoom to the style sheet.
 */
function followZoom(): void {
  document.documentElement.style.setProperty('--zoom', String(Math.max(1, hilo.zoomFactor())))
}
