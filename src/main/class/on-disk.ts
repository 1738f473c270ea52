export { onDisk } from './delivery/on-disk'
