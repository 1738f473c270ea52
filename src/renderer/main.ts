import { mount } from 'svelte'
import App from './App.svelte'
import { call } from './client.svelte'
import { keepFocus } from './focus'
import { ignoreDoublePresses } from './presses'
import { followZoom } from './zoom'
import '@fontsource-variable/nunito/wght.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

followZoom()
keepFocus()
ignoreDoublePresses()
void call('view').then(() => mount(App, { target: document.body }))
