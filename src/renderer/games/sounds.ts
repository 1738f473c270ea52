/** Short, soft sounds, unless they are switched off. */
import type { Announcement } from '../../shared/views/play'
import type { Outcome, Reply } from '../../shared/vocabulary'
import { app } from '../client.svelte'
import { whenIdle } from '../idle'

/** Notes played one after another, in semitones above middle C. */
type Tune = readonly number[]

const REPLIES: Record<Reply, Tune> = {
  correct: [],
  low: [0],
  high: [16],
  'scalding-hot': [19],
  'extremely-warm': [16],
  'very-warm': [14],
  warm: [12],
  cold: [7],
  'very-cold': [4],
  'extremely-cold': [2],
  icy: [0],
}
const ENDINGS: Record<Outcome, Tune> = { won: [12, 16, 19, 24], lost: [7, 4, 0], 'given-up': [] }
const REFUSAL: Tune = [-4, -5]
const REFUSED: readonly Announcement['kind'][] = ['out-of-bounds', 'not-a-number', 'no-game', 'bad-name']

const MIDDLE_C_HZ = 261.63
const SECONDS = { step: 0.09, attack: 0.01, note: 0.28 }
const VOLUME = 0.09
const IDLE_MS = 3000

let audio: AudioContext | undefined
let idleTimer: number | undefined

export function playSoundOf(answer: readonly Announcement[]): void {
  void play(answer.flatMap(tuneOf))
}

export function playSound(event: Reply | Outcome): void {
  void play({ ...REPLIES, ...ENDINGS }[event])
}

async function play(tune: Tune): Promise<void> {
  if (tune.length === 0 || !app.view.settings.sound) return
  // Opening the sound device stops the page for several frames, so the reply is painted first.
  if (!audio) await whenIdle()
  const context = (audio ??= new AudioContext())
  void context.resume()
  tune.forEach((note, index) => playNote(context, note, context.currentTime + index * SECONDS.step))
  // A running context keeps the processor busy even in silence.
  clearTimeout(idleTimer)
  idleTimer = window.setTimeout(() => void context.suspend(), IDLE_MS)
}

function tuneOf(announcement: Announcement): Tune {
  if (announcement.kind === 'reply') return REPLIES[announcement.reply]
  if (announcement.kind === 'ending') return ENDINGS[announcement.outcome]
  return REFUSED.includes(announcement.kind) ? REFUSAL : []
}

function playNote(context: AudioContext, note: number, start: number): void {
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: MIDDLE_C_HZ * 2 ** (note / 12) })
  const loudness = new GainNode(context, { gain: 0 })
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + SECONDS.attack)
    .exponentialRampToValueAtTime(VOLUME / 1000, start + SECONDS.note)
  tone.connect(loudness).connect(context.destination)
  tone.start(start)
  tone.stop(start + SECONDS.note)
}
