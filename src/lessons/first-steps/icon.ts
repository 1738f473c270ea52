export { default } from 'lucide-static/icons/footprints.svg'
