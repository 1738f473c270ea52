export { default } from 'lucide-static/icons/venetian-mask.svg'
