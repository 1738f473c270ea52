import type { CodeEdit } from '../../../shared/learn-calls'
import type { Statement } from '../../../shared/learn-program'

/** A press that wanders less than this many pixels is a click, and one that goes this far sideways indents. */
const [CLICK_SLACK, INDENT_PULL] = [6, 14]

/** Within this many pixels of the top or the foot of the window, a drag scrolls. */
const EDGE = 60

interface Drag {
  statement: Statement
  /** How far it has come. */
  x: number
  y: number
  /** Its place among the other lines, or null while it is off the program. */
  at: number | null
}

/** Carries a line by mouse, pen or finger, and says what edit its drop comes to. */
export class Dragging {
  drag = $state.raw<Drag | null>(null)
  #hasMoved = false

  constructor(
    private readonly programOf: () => HTMLElement | undefined,
    private readonly onDrop: (edit: CodeEdit) => void,
  ) {}

  /** The click that ends a drag is no click. */
  isClick({ detail }: MouseEvent): boolean {
    return detail === 0 || !this.#hasMoved
  }

  start(press: PointerEvent & { currentTarget: HTMLElement }, statement: Statement): void {
    const program = this.programOf()
    if (!program || press.button !== 0) return
    this.#hasMoved = false
    const piece = press.currentTarget
    const lines = [...program.querySelectorAll('button')]
    const from = lines.findIndex((line) => line === piece)
    const others = lines.filter((line) => line !== piece)
    const ending = new AbortController()
    const { signal } = ending

    const scroller = scrollerOf(program)
    const scrolledBefore = scroller.scrollTop
    let pointer: PointerEvent = press

    const follow = (move: PointerEvent): void => {
      const { clientX, clientY } = (pointer = move)
      const [x, y] = [clientX - press.clientX, clientY - press.clientY + scroller.scrollTop - scrolledBefore]
      if (!this.drag && Math.hypot(x, y) < CLICK_SLACK) return
      const { left, right, top, bottom } = program.getBoundingClientRect()
      const isOver = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom
      const above = others.filter((line) => middleOf(line) < clientY)
      this.#hasMoved = true
      this.drag = { statement, x, y, at: isOver ? above.length : null }
    }
    // The carried line makes the page longer, so it scrolls no further than it could before.
    const furthest = scroller.scrollHeight - scroller.clientHeight
    const scrollAtEdge = (): void => {
      if (signal.aborted) return
      const pull = this.drag ? pullOf(pointer.clientY) : 0
      if (pull !== 0) {
        scroller.scrollTop = Math.min(furthest, scroller.scrollTop + pull)
        follow(pointer)
      }
      requestAnimationFrame(scrollAtEdge)
    }
    const stop = (): void => {
      ending.abort()
      this.drag = null
    }
    const drop = (): void => {
      const edit = this.drag && editOf(this.drag, from)
      if (edit) this.onDrop(edit)
      stop()
    }

    piece.setPointerCapture(press.pointerId)
    piece.addEventListener('pointermove', follow, { signal })
    piece.addEventListener('pointerup', drop, { signal })
    piece.addEventListener('pointercancel', stop, { signal })
    // A line that goes while it is carried gets no more events.
    addEventListener('lostpointercapture', stop, { signal })
    scrollAtEdge()
  }
}

function editOf({ statement, x, at }: Drag, from: number): CodeEdit | null {
  if (at === null) return from < 0 ? null : { kind: 'remove', statement }
  if (at !== from) return { kind: 'place', statement, at }
  return Math.abs(x) < INDENT_PULL ? null : { kind: x > 0 ? 'indent' : 'outdent', statement }
}

/** In a narrow window the whole page scrolls. */
function scrollerOf(element: Element): Element {
  const main = element.closest('main')
  return main && main.scrollHeight > main.clientHeight ? main : document.documentElement
}

/** The pixels to scroll in a frame: more, the nearer the pointer is to an edge. */
function pullOf(y: number): number {
  const depth = Math.min(0, y - EDGE) + Math.max(0, y - innerHeight + EDGE)
  return Math.max(-EDGE, Math.min(EDGE, depth)) / 4
}

function middleOf(element: Element): number {
  const { top, height } = element.getBoundingClientRect()
  return top + height / 2
}
