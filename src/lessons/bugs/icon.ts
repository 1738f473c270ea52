export { default } from 'lucide-static/icons/bug.svg'
