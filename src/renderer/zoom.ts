import type { Bridge } from '../shared/bridge'

declare const hilo: Bridge

/**
 * The root size follows the viewport, which shrinks as the page is zoomed, so by itself it would undo the zoom.
 * This hands the zoom to the style sheet.
 */
export function followZoom(): void {
  function measure(): void {
    document.documentElement.style.setProperty('--zoom', String(Math.max(1, hilo.zoomFactor())))
  }
  addEventListener('resize', measure)
  measure()
}
