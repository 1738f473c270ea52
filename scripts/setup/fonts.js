import { Failure, outputOf, say } from '../terminal.js'
import { install } from './libraries.js'

/** For each script that the bundled font lacks, by fontconfig's name for a language. The smaller package is first. */
export const FONT_PACKAGES = {
  ar: 'fonts-dejavu-core | fonts-noto-core',
  'zh-cn': 'fonts-wqy-microhei | fonts-noto-cjk',
}

/** Without one, a language is drawn as boxes. That spoils a screenshot, but is no reason to stop. */
export function ensureFonts() {
  if (process.platform !== 'linux') return
  const unmet = Object.entries(FONT_PACKAGES).filter(
    ([code]) => outputOf(['fc-list', `:lang=${code}`]) === '',
  )
  if (unmet.length === 0) return
  try {
    install({
      missing: unmet.map(([code]) => `a font for ${code}`),
      packages: unmet.map(([, names]) => names),
    })
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    say(error.message)
  }
}
