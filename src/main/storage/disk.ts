import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Notice } from '../../shared/views/app'

export const DAMAGED_MARK = '.damaged-'

const RETRY_MS = 1000
/** A refused rename blocks for a second before it fails. After so slow a failure, play gets a longer rest. */
const SLOW_FAILURE_MS = 250
const REST_MS = 8000

type Write = () => void

/** The data folder: it keeps trying the writes that fail, and collects what the player must be told. */
export class Disk {
  #waiting = new Set<Write>()
  #failure: Notice | null = null
  #findings: Notice[] = []
  #pausedUntil = 0
  #retry: NodeJS.Timeout | undefined

  constructor(
    readonly folder: string,
    private readonly onNoticesChanged: () => void,
  ) {}

  get notices(): Notice[] {
    return this.#failure ? [this.#failure, ...this.#findings] : this.#findings
  }

  report(finding: Notice): void {
    this.#findings = [...this.#findings, finding]
    this.onNoticesChanged()
  }

  dismissFindings(): void {
    this.#findings = []
  }

  /** Runs a write now, and again later for as long as it throws. */
  write(write: Write): void {
    this.#waiting.add(write)
    this.#catchUp()
  }

  isWaiting(write: Write): boolean {
    return this.#waiting.has(write)
  }

  /** One more attempt at what is waiting. True if nothing is left unsaved. */
  flush(): boolean {
    this.#pausedUntil = 0
    this.#catchUp()
    return this.#waiting.size === 0
  }

  /** Erases what was set aside, and what a kill left of a half-finished write. */
  eraseLeftovers(): void {
    this.write(() => {
      if (!existsSync(this.folder)) return
      for (const file of readdirSync(this.folder, { recursive: true, encoding: 'utf8' })) {
        if (file.includes(DAMAGED_MARK) || file.includes('.json.tmp-')) rmSync(join(this.folder, file))
      }
    })
  }

  #catchUp(): void {
    let failure = this.#failure
    for (const write of [...this.#waiting]) {
      const start = performance.now()
      if (start < this.#pausedUntil) break
      this.#waiting.delete(write)
      try {
        write()
      } catch (error) {
        // Back in at the end, so that one stuck file does not hold up the others.
        this.#waiting.add(write)
        if (performance.now() - start > SLOW_FAILURE_MS) this.#pausedUntil = start + REST_MS
        failure = { kind: 'saving-fails', cause: causeOf(error) }
      }
    }

    clearTimeout(this.#retry)
    if (this.#waiting.size === 0) failure = null
    else this.#retry = setTimeout(() => this.#catchUp(), RETRY_MS).unref()

    const changed = (failure === null) !== (this.#failure === null)
    this.#failure = failure
    if (changed) this.onNoticesChanged()
  }
}

function causeOf(error: unknown): 'disk-full' | 'refused' | 'other' {
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'disk-full'
  return ['EACCES', 'EPERM', 'EROFS', 'EBUSY'].includes(code) ? 'refused' : 'other'
}
