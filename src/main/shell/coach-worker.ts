import { parentPort } from 'node:worker_threads'
import { answer, type Arguments, type Question } from '../coach/questions'

parentPort?.on('message', ([name, args]: [Question, Arguments<Question>]) => {
  parentPort?.postMessage(answer(name, args))
})
