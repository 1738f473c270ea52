export { default } from 'lucide-static/icons/network.svg'
