/** For a calendar date written as YYYY-MM-DD. */
export function longDate(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })
}

export function shortDate(time: number): string {
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' })
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
}
