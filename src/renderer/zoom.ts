/**
 * The root size follows the viewport, which shrinks as the page is zoomed, so by itself it would undo the zoom.
 * This hands the zoom to the style sheet.
 */
export function followZoom(): void {
  function measure(): void {
    // In tenths, so that the window's own border does not count.
    const zoom = Math.round((10 * outerWidth) / innerWidth) / 10
    document.documentElement.style.setProperty('--zoom', String(zoom > 1 ? zoom : 1))
  }
  addEventListener('resize', measure)
  measure()
}
