import { expect, test } from 'vitest'
import { sure } from '../../testing/class'
import { readClassList } from './class-list'

const entriesIn = (list: string) =>
  sure(readClassList(list)).rows.flatMap(({ entry, doubt }) => (doubt ? [] : sure(entry)))
const namesIn = (list: string) => entriesIn(list).map(({ name }) => name)

test.each([
  [
    'machine headings, commas',
    'id,last_name,first_name,email\ns1,Okafor,Nia,nia@example.org\ns2,Reyes,Tom,tom@example.org',
    ['Nia Okafor', 'Tom Reyes'],
  ],
  [
    'machine headings, tabs',
    'id\tlast_name\tfirst_name\ns1\tOkafor\tNia\ns2\tReyes\tTom',
    ['Nia Okafor', 'Tom Reyes'],
  ],
  [
    'camel-case headings',
    'sourcedId,username,givenName,familyName\n1,nokafor,Nia,Okafor\n2,treyes,Tom,Reyes',
    ['Nia Okafor', 'Tom Reyes'],
  ],
  [
    'a title and a blank row',
    'Class 7B register\n\nLegal Surname\tLegal Forename\tGender\nOkafor\tNia\tF\nReyes\tTom\tM',
    ['Nia Okafor', 'Tom Reyes'],
  ],
  [
    'a gradebook with a row of points',
    'Student,ID,Section,Quiz 1\n    Points Possible,,,10.00\n"Okafor, Nia",101,7B,8\n"Reyes, Tom",102,7B,9',
    ['Nia Okafor', 'Tom Reyes'],
  ],
  [
    'a gradebook with summary rows',
    'Last Name,First Name,Email Address,Quiz 1\nPoints,,,100\nClass average,,,85\nOkafor,Nia,nia@example.org,80\nReyes,Tom,tom@example.org,90',
    ['Nia Okafor', 'Tom Reyes'],
  ],
  [
    'addresses, a line each',
    'Nia Okafor <nia@example.org>\nTom Reyes <tom@example.org>',
    ['Nia Okafor', 'Tom Reyes'],
  ],
  ['one line with semicolons', 'Nia Okafor; Tom Reyes; Mei Lin', ['Nia Okafor', 'Tom Reyes', 'Mei Lin']],
  ['numbered rows', '1,Nia Okafor\n2,Tom Reyes', ['Nia Okafor', 'Tom Reyes']],
  ['a numbered list', '9 Nia Okafor\n10 Tom Reyes', ['Nia Okafor', 'Tom Reyes']],
  [
    'namesakes with IDs',
    'ID\tLast name\tFirst name\n102\tKhan\tSam\n103\tKhan\tSam',
    ['Sam Khan', 'Sam Khan'],
  ],
  ['one line with commas', 'Ada, Bo, Cy, Dee', ['Ada', 'Bo', 'Cy', 'Dee']],
  [
    'several on some lines',
    'Ada; Bo; Cy\nDee\nEd\nFlo, Gus, Hal',
    ['Ada', 'Bo', 'Cy', 'Dee', 'Ed', 'Flo', 'Gus', 'Hal'],
  ],
  ['a column of years', 'Ada\tYear 4\nBo\tYear 5', ['Ada', 'Bo']],
  ['a column that is always the same', 'Ada\tOak\nBo\tOak', ['Ada', 'Bo']],
  ['a first name of two words', 'Ada\tLovelace\nMary Jo\tPeep', ['Ada Lovelace', 'Mary Jo Peep']],
  ['a Chinese name', 'Last name\tFirst name\n王\t伟', ['王伟']],
  ['a pupil whose name is a heading', 'Tom Last\nBo Peep', ['Tom Last', 'Bo Peep']],
])('%s', (_, list, names) => {
  expect(namesIn(list)).toEqual(names)
})

test.each([
  ' Ada Lovelace \r\n\r\nBo Peep\n',
  'Lovelace, Ada\n"Peep,Bo"',
  '1. Ada Lovelace\n2) Bo Peep',
  'Ada\tLovelace\tada@example.org\t7B\nBo\tPeep\t\t7B',
  '1\tLovelace, Ada\tF\n2\tPeep, Bo\tF',
  'Surname\tFirst name\tTutor\nLovelace\tAda\tByron\nPeep\tBo\tByron',
  'ID,Last name,First name\n7,Lovelace,Ada\n8,Peep,Bo',
  'Tutor;Name\nByron;Ada Lovelace\nByron;Peep, Bo',
  'Name,Email\nAda Lovelace,a@example.org\nBo Peep,',
  'Class,Name\nOak,"Lovelace, Ada"\n,Bo Peep',
  'Name\nAda Lovelace, 7B\nBo Peep, 7B',
  'Name\nLovelace, Ada\nPeep, Bo',
  'Class list, spring term\nAda Lovelace\nBo Peep\nTotal: 2',
  '"Lovelace, Ada" <ada@example.org>; Bo Peep <bo@example.org>',
  '"Ada Lovelace\nBo Peep',
])('the list %j has two names', (list) => {
  expect(namesIn(list)).toEqual(['Ada Lovelace', 'Bo Peep'])
})

test('every row is accounted for, and a pupil keeps their surname, ID and email', () => {
  const list =
    'Class list, spring term\nid\tlast_name\tfirst_name\temail\tgroup\n101\tDe Vries\tNia\tNia@example.org\t7B\n\tAverage\n102'
  expect(readClassList(list)).toMatchObject({
    columns: ['id', 'last', 'first', 'email', 'ignored'],
    rows: [
      { doubt: 'title' },
      { doubt: 'headings' },
      {
        doubt: null,
        entry: { name: 'Nia De Vries', surname: 'De Vries', studentId: '101', email: 'nia@example.org' },
      },
      { doubt: 'no-name' },
      { doubt: 'no-name', entry: null },
    ],
  })
})

test('without headings, an ID and an email are known by their look, and a row’s number is neither', () => {
  expect(entriesIn('1,s2041,Nia Okafor <nia@example.org>\n2,s1187,Tom Reyes')).toMatchObject([
    { name: 'Nia Okafor', studentId: 's2041', email: 'nia@example.org' },
    { name: 'Tom Reyes', studentId: 's1187', email: null },
  ])
})
