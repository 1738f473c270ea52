export { lessonProgress } from './progress'
