export { createMarker } from './marker'
