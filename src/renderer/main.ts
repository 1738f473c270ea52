import { mount } from 'svelte'
import App from './App.svelte'
import { call } from './client.svelte'
import { keepFocus } from './focus'
import { ignoreDoublePresses } from './presses'
import './styles/tokens.css'
import './styles/base.css'

keepFocus()
ignoreDoublePresses()
void call('view').then(() => mount(App, { target: document.body }))
