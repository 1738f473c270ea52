export { lessonProgress, nextLesson } from './progress'
