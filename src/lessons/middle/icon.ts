export { default } from 'lucide-static/icons/fold-horizontal.svg'
