import { RACERS, type PictureBoard, type RacerId } from '../../shared/views/learn-boards'
import { say } from '../../shared/views/learn'
import { findCard, halveShuffled } from '../../main/learn/activities/cards'
import { ask } from '../../main/learn/activities/question'
import type { StepsOf, Step } from '../../main/learn/scene'

function everyday(picture: PictureBoard['picture'], best: RacerId): Step {
  return () =>
    ask({
      prompt: say(`learn.sorted.${picture}`),
      board: { kind: 'picture', picture },
      question: say('learn.sorted.question'),
      answers: RACERS.map((racer) => ({
        label: say(`learn.racer.${racer}`),
        why: say(`learn.sorted.${picture}.${racer}`),
        isRight: racer === best,
      })),
    })
}

export const steps: StepsOf<'sorted'> = () => ({
  shuffled: (tools) => findCard('shuffled', tools),
  halve: halveShuffled,
  sorted: (tools) => findCard('sorted', tools),
  laundry: everyday('laundry', 'one-by-one'),
  dictionary: everyday('dictionary', 'halving'),
  birthday: everyday('birthday', 'one-by-one'),
})
