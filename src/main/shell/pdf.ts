import { WebContentsView } from 'electron'
import { region } from '../../shared/messages'

/** The regions that print on Letter. All others use A4. */
const LETTER = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE']

/** The page is never shown, runs no script and has no bridge to the app. */
export async function makePdf(html: string): Promise<Buffer> {
  // Electron destroys the contents when their view is garbage collected, so the view is held to the end.
  const view = new WebContentsView({
    webPreferences: { sandbox: true, javascript: false, spellcheck: false },
  })
  try {
    await view.webContents.loadURL(`data:text/html;base64,${Buffer.from(html).toString('base64')}`)
    return await view.webContents.printToPDF({
      pageSize: LETTER.includes(region()) ? 'Letter' : 'A4',
      printBackground: true,
      generateTaggedPDF: true,
    })
  } finally {
    view.webContents.close()
  }
}
