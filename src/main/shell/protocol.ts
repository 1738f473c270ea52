import { app, protocol } from 'electron'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'

const SCHEME = 'app'

/** `npm run dev` serves the page itself, for hot reload. An installed app never looks at this. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** With no fragment, a screen reader reads the whole page aloud at launch, and meanwhile keeps typed digits for itself. */
export const PAGE_URL = new URL('#main', DEV_SERVER ?? `${SCHEME}://hilo/`)

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const HEADERS = { 'content-security-policy': CONTENT_SECURITY_POLICY, 'x-content-type-options': 'nosniff' }

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

/** Nothing but the built page's own assets can be named, so no path leads out of their folder. */
const ASSET_PATH = /^\/assets\/[\w-]+(\.[\w-]+)+$/

export function isOwnUrl(text: string): boolean {
  const url = URL.parse(text)
  return url?.protocol === PAGE_URL.protocol && url.host === PAGE_URL.host
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePage(folder: string): void {
  protocol.handle(SCHEME, ({ url }) => {
    const { pathname } = new URL(url)
    const file = pathname === '/' ? 'index.html' : ASSET_PATH.exec(pathname)?.[0]
    const type = file && CONTENT_TYPES[extname(file)]
    if (!type || !isOwnUrl(url)) return new Response(null, { status: 404 })
    // The files are small, and the window is empty until it has them.
    return new Response(readFileSync(join(folder, file)), { headers: { ...HEADERS, 'content-type': type } })
  })
}
