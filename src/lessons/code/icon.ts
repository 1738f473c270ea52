export { default } from 'lucide-static/icons/code.svg'
