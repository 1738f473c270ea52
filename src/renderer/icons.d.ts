/** The build compiles each icon's SVG file as a component. Style sheets set its size, line and fill. */
declare module 'lucide-static/icons/*.svg' {
  const Icon: import('svelte').Component
  export default Icon
}
