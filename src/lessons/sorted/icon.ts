export { default } from 'lucide-static/icons/shuffle.svg'
