export { default } from 'lucide-static/icons/blocks.svg'
