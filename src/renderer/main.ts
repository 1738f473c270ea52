import { mount } from 'svelte'
import App from './App.svelte'
import { call } from './client.svelte'
import { keepFocus } from './focus'
import { ignoreStrayPresses } from './presses'
import { followZoom } from './zoom'
import './styles/font.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

followZoom()
keepFocus()
ignoreStrayPresses()
void call('view').then(() => mount(App, { target: document.body }))
