import { parentPort } from 'node:worker_threads'
import { solve } from '../puzzles/questions'

parentPort?.on('message', ([name, args]: Parameters<typeof solve>) =>
  parentPort?.postMessage(solve(name, args)),
)
