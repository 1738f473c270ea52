import type { BoundSetting, ChooserSetting, Switch } from './settings'
import { CHOOSERS, type ChooserId, type Mode, type RuleSetId, type Section, type Span } from './vocabulary'
import { MAX_BOUND, MAX_HOT_COLD_BOUND } from './limits'

export interface ModeFacts {
  rules: RuleSetId
  /** The upper bounds that it may have. */
  bounds: Span
  /** The choosers that play it, and where the games against each are counted. */
  sections: { fair: Section } & Partial<Record<ChooserId, Section>>
  /** Each is null where the player has no choice. */
  boundSetting: BoundSetting | null
  chooserSetting: ChooserSetting | null
  possibleSetting: Switch
  /** A conversation asks for a name, keeps a transcript, takes 0 to quit and offers another game. The others open ready to play. */
  isConversation: boolean
  showsBatting: boolean
  /** In exported files, whatever the language. */
  exportName: string
}

/** What each mode is. */
export const MODE_FACTS: Record<Mode, ModeFacts> = {
  hilo: {
    rules: 'high-low',
    bounds: [2, MAX_BOUND],
    sections: { fair: 'hilo', devious: 'devious-hilo', liar: 'liar-hilo' },
    boundSetting: 'hiloBound',
    chooserSetting: 'hiloChooser',
    possibleSetting: 'hiloShowPossible',
    isConversation: false,
    showsBatting: false,
    exportName: 'HiLo',
  },
  'higher-lower': {
    rules: 'high-low',
    bounds: [100, 100],
    sections: { fair: 'higher-lower' },
    boundSetting: null,
    chooserSetting: null,
    possibleSetting: 'higherLowerShowPossible',
    isConversation: true,
    showsBatting: false,
    exportName: 'Higher/Lower',
  },
  'hot-cold': {
    rules: 'hot-cold',
    bounds: [2, MAX_HOT_COLD_BOUND],
    sections: { fair: 'hot-cold', devious: 'devious-hot-cold' },
    boundSetting: 'hotColdBound',
    chooserSetting: 'hotColdChooser',
    possibleSetting: 'hotColdShowPossible',
    isConversation: false,
    showsBatting: true,
    exportName: 'Hot/Cold',
  },
}

export function choosersOf(mode: Mode): ChooserId[] {
  return CHOOSERS.filter((chooser) => chooser in MODE_FACTS[mode].sections)
}
