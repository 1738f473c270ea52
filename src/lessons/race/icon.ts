export { default } from 'lucide-static/icons/rabbit.svg'
