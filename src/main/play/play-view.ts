import { MODE_FACTS } from '../../shared/modes'
import type { PlayView } from '../../shared/views/play'
import { outcomeOf } from '../engine/game'
import { gameView } from '../engine/game-view'
import { BAND_DISTANCES } from '../engine/rules'
import { policyOf } from '../engine/sources'
import type { GameStore } from '../storage/game-store'
import type { Slot } from './slot'
import type { SlotAddress } from './slots'

export function playView(address: SlotAddress, slot: Slot, games: Pick<GameStore, 'summary'>): PlayView {
  const facts = MODE_FACTS[slot.mode]
  const policy = policyOf(slot.game ?? address)
  const attempts = slot.game && outcomeOf(slot.game) ? games.summary(address.player).attempts : []
  return {
    kind: 'play',
    id: slot.id,
    mode: slot.mode,
    game: slot.game && gameView(slot.game, attempts),
    announcements: slot.answers.at(-1) ?? [],
    answerNumber: slot.answerNumber,
    quitRequests: slot.quitRequests,
    transcript: facts.isConversation && policy.slot === null ? slot.answers.slice(0, -1) : [],
    hint: slot.hint,
    bands: BAND_DISTANCES,
    possibleSetting: policy.possibleSetting ?? facts.possibleSetting,
    canUndo: slot.replaced !== null,
    isPersonalBest: slot.isPersonalBest,
    isUntouched: slot.isUntouched,
    playAsOffer: null,
    daily: null,
  }
}
