import { app, protocol } from 'electron'
import { join } from 'node:path'

const SCHEME = 'app'

/** `npm run dev` serves the page itself, for hot reload. An installed app never looks at this. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL = new URL(DEV_SERVER ?? `${SCHEME}://hilo/`)

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const HEADERS = { 'content-security-policy': CONTENT_SECURITY_POLICY, 'x-content-type-options': 'nosniff' }

/** From Chromium's list of network errors. */
const FILE_NOT_FOUND = -6

/** Nothing but the built page's own assets can be named, so no path leads out of their folder. */
const ASSET_PATH = /^\/assets\/[\w-]+\.(js|css)$/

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
  // Its successor, `protocol.handle`, loads Node's whole fetch client, which makes launch a tenth slower.
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const { pathname } = new URL(url)
    const file = pathname === '/' ? 'index.html' : ASSET_PATH.exec(pathname)?.[0]
    respond(
      file && isOwnUrl(url) ? { path: join(folder, file), headers: HEADERS } : { error: FILE_NOT_FOUND },
    )
  })
}
