import { parentPort } from 'node:worker_threads'
import { answer, type Arguments, type CoachQuestion } from '../coach/questions'

parentPort?.on('message', ([name, args]: [CoachQuestion, Arguments<CoachQuestion>]) => {
  parentPort?.postMessage(answer(name, args))
})
